import type { Character } from "#engine/character.ts";
import type { HazardWords } from "#engine/hazard/words.ts";
import { RESIST_RESULT } from "#engine/powers/each.ts";
import type { Word } from "#engine/powers/rule.ts";
import { optionsIn } from "#engine/powers/vocabulary.ts";
import { attackOutcome, fallDamage, fallDice } from "#alpha/attack/rules/forces.ts";
import { asAlpha } from "#alpha/character/rules/character.ts";
import { DAMAGE_TYPES, type DamageType } from "#alpha/rules/characteristics.ts";
import { characteristicChoice } from "#alpha/rules/parameters.ts";
import { preset, SKILL_DIFFICULTIES } from "#alpha/rules/test-table.ts";

export const FALL_MAX = 1000;

const TRAP = preset("trap");

/** K4, K9, K10: a blow that is not seen coming meets an FD of A alone. A hazard is of the human scale. */
function pastDefence({ damageType }: Word, total: number, victim: Character): number {
  const { numbers, system } = asAlpha(victim);
  const { H, A } = numbers.stats;
  // An FA has a die of at least 1, and the rest of the roll is its bonus. The cast: the parameter offers only these.
  const attacker = { H: 0, power: 0, die: 1, bonus: total - 1, damageTypes: [damageType as DamageType] };
  const defender = { H, A, defenceless: true, profile: numbers.profile, scale: system.scale };
  return attackOutcome({ attacker, defender }).damage;
}

export const HAZARD_WORDS: HazardWords = {
  verbs: [
    {
      type: "impact",
      text: "Alpha.Hazard.Rule.impact",
      parameters: {
        amount: { kind: "amount", initial: "2d6", dice: true },
        damageType: { kind: "choice", initial: "crushing", options: optionsIn(DAMAGE_TYPES, "Alpha.DamageType") },
      },
      playedAs: ({ amount = "0" }) => ({ type: "damage", amount }),
      pastArmour: pastDefence,
    },
    /** V3. */
    {
      type: "fall",
      text: "Alpha.Hazard.Rule.fall",
      parameters: { metres: { kind: "number", initial: 10, min: 10, max: FALL_MAX } },
      playedAs: ({ metres }) => ({ type: "damage", amount: `${fallDice(Number(metres))}d6` }),
      pastArmour: (_word, total, victim) => fallDamage(total, asAlpha(victim).numbers.stats.A),
    },
  ],
  tests: [
    /** T2. */
    {
      type: "trap",
      text: "Alpha.Hazard.Rule.trap",
      parameters: {
        degree: { kind: "number", initial: TRAP.modifier, min: TRAP.min, max: TRAP.max },
        result: RESIST_RESULT,
      },
    },
    {
      type: "test",
      text: "Alpha.Rule.resisted.test",
      parameters: {
        characteristic: characteristicChoice("R"),
        modifier: { kind: "amount", initial: "0" },
        threat: {
          kind: "choice",
          initial: "other",
          options: optionsIn(["other", "poison", "disease", "spell"], "Alpha.Threat"),
        },
        result: RESIST_RESULT,
      },
    },
    /** T4. */
    {
      type: "skill",
      text: "Alpha.Hazard.Rule.skill",
      parameters: {
        skill: { kind: "text", initial: "" },
        difficulty: { kind: "choice", initial: "average", options: optionsIn(SKILL_DIFFICULTIES, "Alpha.Hazard.Task") },
        result: RESIST_RESULT,
      },
    },
  ],
};
