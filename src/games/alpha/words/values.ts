import type { Value } from "#engine/powers/vocabulary.ts";
import type { GroupChild } from "#engine/text.ts";
import { CHARACTERISTICS, type Characteristic } from "#alpha/rules/characteristics.ts";

const keyOf = (id: Characteristic): string => `system.characteristics.${id}.value`;

const FIGHTING = ["attacking", "defending"];
const OF_ATTACKER = { moments: FIGHTING, side: "attacking" } as const;
const OF_DEFENDER = { moments: FIGHTING, side: "defending" } as const;
const ALWAYS = ["always"];

const value = (type: GroupChild<"Alpha.Rule.value">, rest: Partial<Value>): Value => ({
  part: "value",
  type,
  text: `Alpha.Rule.value.${type}`,
  ...rest,
});

/** The numbers of 3D&T that rules can change. */
export default [
  value("attack", { ...OF_ATTACKER, dice: true, bonus: true }),
  value("defence", { ...OF_DEFENDER, bonus: true }),
  ...CHARACTERISTICS.map((id): Value => ({ part: "value", type: id, text: `Alpha.Short.${id}`, key: keyOf(id) })),
  value("all", { key: CHARACTERISTICS.map(keyOf) }),
  value("maxHealth", { key: "system.health.max" }),
  value("maxMana", { key: "system.mana.max" }),
  value("power", OF_ATTACKER),
  value("combatH", { moments: FIGHTING }),
  value("attackH", OF_ATTACKER),
  value("defenceH", OF_DEFENDER),
  value("armour", OF_DEFENDER),
  value("dodge", { ...OF_DEFENDER, bonus: true }),
  value("damageTaken", OF_DEFENDER),
  value("test", { moments: ["testing"] }),
  value("testF", { moments: ["testing"] }),
  value("initiative", { moments: ALWAYS, bonus: true }),
  value("resistance", { moments: ALWAYS, readAt: ["paying", "use"], bonus: true }),
  value("specialCost", { moments: ALWAYS, readAt: ["attacking"], forAllTargets: true }),
  value("attackScale", { moments: ["attacking"], side: "attacking", bonus: true }),
  value("defenceScale", { moments: ["defending"], side: "defending", bonus: true }),
  value("restHealth", { moments: ALWAYS }),
] satisfies Value[];
