import type { Value } from "#engine/powers/vocabulary.ts";
import { CHARACTERISTICS, type Characteristic } from "#alpha/rules/characteristics.ts";

const keyOf = (id: Characteristic): string => `system.characteristics.${id}.value`;
const FIGHTING = ["attacking", "defending"];

/** The numbers of 3D&T that rules can change. */
export default [
  { part: "value", type: "attack", text: "Alpha.Rule.value.attack", moments: ["attacking", "defending"], dice: true },
  { part: "value", type: "defence", text: "Alpha.Rule.value.defence", moments: FIGHTING },
  ...CHARACTERISTICS.map((id): Value => ({ part: "value", type: id, text: `Alpha.Short.${id}`, key: keyOf(id) })),
  { part: "value", type: "all", text: "Alpha.Rule.value.all", key: CHARACTERISTICS.map(keyOf) },
  { part: "value", type: "maxHealth", text: "Alpha.Rule.value.maxHealth", key: "system.health.max" },
  { part: "value", type: "maxMana", text: "Alpha.Rule.value.maxMana", key: "system.mana.max" },
  ...(["power", "combatH", "attackH", "defenceH", "armour", "dodge", "damageTaken"] as const).map((type): Value => ({
    part: "value",
    type,
    text: `Alpha.Rule.value.${type}`,
    moments: FIGHTING,
  })),
  { part: "value", type: "test", text: "Alpha.Rule.value.test", moments: ["testing"] },
  { part: "value", type: "testF", text: "Alpha.Rule.value.testF", moments: ["testing"] },
  ...(["initiative", "resistance", "specialCost", "restHealth"] as const).map((type): Value => ({
    part: "value",
    type,
    text: `Alpha.Rule.value.${type}`,
    moments: ["always"],
  })),
] satisfies Value[];
