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
  value("attack", { key: "system.bonuses.attack", moments: FIGHTING }),
  value("damage", { key: "system.bonuses.damage", moments: [...FIGHTING, "stunt"], dice: true }),
  value("defense", { key: "system.defense.value", moments: FIGHTING }),
  value("reduction", { key: "system.reduction.value", moments: FIGHTING }),
  value("damageTaken", { moments: FIGHTING }),
  value("otherReduction", { moments: ["attacking", "stunt"] }),
  value("test", { key: "system.bonuses.tests", moments: ["testing"] }),
  value("stuntPoints", { key: "system.bonuses.stuntPoints", moments: ["testing"] }),
  value("casting", { key: "system.bonuses.casting" }),
  value("initiative", { key: "system.bonuses.initiative" }),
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
