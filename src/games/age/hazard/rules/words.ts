import type { HazardWords } from "#engine/hazard/words.ts";
import { RESIST_RESULT } from "#engine/powers/each.ts";
import type { Parameter } from "#engine/powers/vocabulary.ts";
import { hazardDice } from "#age/advanced/rules/setup.ts";
import { attributeChoice, DAMAGE_KIND } from "#age/rules/parameters.ts";

export const HAZARD_TARGETS = [1, 99] as const;

const target: Parameter = { kind: "number", initial: 11, min: HAZARD_TARGETS[0], max: HAZARD_TARGETS[1] };

export const HAZARD_WORDS: HazardWords = {
  verbs: [
    /** A8. */
    {
      type: "hazardDamage",
      text: "Age.Hazard.Rule.damage",
      parameters: { target, ...DAMAGE_KIND },
      playedAs: ({ target: number, ...word }) => ({
        ...word,
        type: "damage",
        amount: `${hazardDice(Number(number))}d6`,
      }),
    },
  ],
  tests: [
    {
      type: "test",
      text: "Age.Hazard.Rule.test",
      parameters: {
        attribute: attributeChoice("dexterity"),
        focus: { kind: "text", initial: "" },
        target,
        result: RESIST_RESULT,
      },
    },
  ],
};
