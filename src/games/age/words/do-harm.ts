import { AMOUNT_EACH, needsLasting } from "#engine/powers/each.ts";
import { onTopic, optionsIn, type Verb } from "#engine/powers/vocabulary.ts";
import { landBlow, landHealing } from "#age/harm/rules/blow.ts";
import { asAge } from "#age/character/rules/character.ts";
import { AFFINITIES, DAMAGE_TYPES, type DamageType } from "#age/rules/damage-types.ts";
import { FATIGUE_MAX } from "#age/rules/fatigue.ts";
import { DAMAGE_KIND } from "#age/rules/parameters.ts";

export default onTopic("harm", [
  {
    part: "do",
    type: "damage",
    text: "Age.Rule.do.damage",
    parameters: { ...AMOUNT_EACH, ...DAMAGE_KIND },
    problem: needsLasting,
    lands: ({ damageType, armor }, { target, amount }) =>
      landBlow(asAge(target), { parts: [{ amount, type: damageType as DamageType, penetrating: armor === "ignores" }] })
        .changes,
  },
  {
    part: "do",
    type: "heal",
    text: "Age.Rule.do.heal",
    parameters: AMOUNT_EACH,
    problem: needsLasting,
    lands: (_word, { target, amount }) => landHealing(asAge(target), amount),
  },
  /** Read as a strike is planned. */
  {
    part: "do",
    type: "extraDamage",
    text: "Age.Rule.do.extraDamage",
    moments: ["attacking", "use"],
    parameters: {
      amount: AMOUNT_EACH.amount,
      ...DAMAGE_KIND,
      with: { kind: "choice", initial: "any", options: optionsIn(["any", "weapons"], "Age.Rule.With") },
    },
  },
  {
    part: "do",
    type: "affinity",
    text: "Age.Rule.do.affinity",
    moments: ["always", "use"],
    sheet: true,
    parameters: {
      how: { kind: "choice", initial: "resistant", options: optionsIn(AFFINITIES, "Age.Rule.Affinity") },
      damageTypes: {
        kind: "choices",
        initial: ["fire"],
        options: optionsIn(DAMAGE_TYPES, "Age.DamageType"),
        all: true,
      },
    },
  },
  {
    part: "do",
    type: "fatigue",
    text: "Age.Rule.do.fatigue",
    signed: true,
    parameters: { levels: { kind: "number", initial: -1, min: -FATIGUE_MAX, max: FATIGUE_MAX } },
    lands: ({ levels }) => [{ op: "add", path: "system.fatigue", amount: Number(levels), max: FATIGUE_MAX }],
  },
] satisfies Verb[]);
