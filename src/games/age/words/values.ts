import type { Value } from "#engine/powers/vocabulary.ts";
import type { GroupChild } from "#engine/text.ts";
import { ATTRIBUTES } from "#age/rules/attributes.ts";

const FIGHTING = ["attacking", "defending"];

const value = (type: GroupChild<"Age.Rule.value">, rest: Partial<Value>): Value => ({
  part: "value",
  type,
  text: `Age.Rule.value.${type}`,
  ...rest,
});

/** The numbers of AGE that rules can change. */
export default [
  value("attack", { key: "system.bonuses.attack", moments: FIGHTING, side: "attacking", bonus: true }),
  value("damage", { key: "system.bonuses.damage", moments: [...FIGHTING, "stunt"], side: "attacking", dice: true }),
  value("defense", { key: "system.defense.value", moments: FIGHTING, side: "defending" }),
  value("reduction", { key: "system.reduction.value", moments: FIGHTING, side: "defending" }),
  value("damageTaken", { moments: FIGHTING, side: "defending" }),
  value("otherReduction", { moments: ["attacking", "stunt"], side: "attacking" }),
  value("test", { key: "system.bonuses.tests", moments: ["testing"], bonus: true }),
  value("stuntPoints", { key: "system.bonuses.stuntPoints", moments: ["testing"], bonus: true }),
  value("casting", { key: "system.bonuses.casting", bonus: true }),
  value("initiative", { key: "system.bonuses.initiative", bonus: true }),
  value("spellpower", { key: "system.spellpower.value", moments: ["stunt"] }),
  value("speed", { key: "system.speed.value" }),
  value("maxHealth", { key: "system.health.max" }),
  value("maxMana", { key: "system.mana.max" }),
  ...ATTRIBUTES.map((type): Value => ({
    part: "value",
    type,
    text: `Age.Attribute.${type}`,
    key: `system.attributes.${type}.value`,
  })),
  { part: "value", type: "manaCost", text: "Rule.value.manaCost", moments: ["paying", "stunt"] },
] satisfies Value[];
