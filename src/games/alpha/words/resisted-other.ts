/** Other ways of resisting than a plain test. */
import type { Character } from "#engine/character.ts";
import { plainAmount } from "#engine/powers/stored.ts";
import type { Resist } from "#engine/powers/vocabulary.ts";
import { roll } from "#engine/procedure.ts";
import { asAlpha } from "#alpha/character/rules/character.ts";
import type { Characteristic } from "#alpha/rules/characteristics.ts";
import { characteristicChoice } from "#alpha/rules/parameters.ts";
import { RESISTANCE_TEST } from "./resisted-test.ts";

const parameters = { characteristic: characteristicChoice("R"), modifier: { kind: "amount", initial: "0" } } as const;

const valueOf = (character: Character, id: unknown): number => asAlpha(character).numbers.stats[id as Characteristic];

export default [
  /** A test that a target must pass for the rule to work. */
  {
    part: "resisted",
    type: "passes",
    text: "Alpha.Rule.resisted.passes",
    parameters,
    *test(word, _against, ...rest) {
      const own = yield* RESISTANCE_TEST.test({ ...word, threat: "" }, null, ...rest);
      return { ...own, resisted: !own.resisted, verdict: own.resisted ? "Verdict.success" : "Verdict.failure" };
    },
  },
  /** A test that is not even rolled once its modifier is bad enough. */
  {
    part: "resisted",
    type: "outmatched",
    text: "Alpha.Rule.resisted.outmatched",
    parameters: { ...parameters, gap: { kind: "number", initial: 4, min: 1, max: 99 } },
    against: (word, context) => RESISTANCE_TEST.against({ ...word, threat: "power" }, context),
    *test(word, ...rest) {
      if (plainAmount(word.modifier).flat > -Number(word.gap)) return yield* RESISTANCE_TEST.test(word, ...rest);
      return { resisted: false, dice: [], says: { key: "Alpha.Rule.Outmatched" } };
    },
  },
  /** 1d and a characteristic on each side. A tie goes to the target. */
  {
    part: "resisted",
    type: "contest",
    text: "Alpha.Rule.resisted.contest",
    parameters: { characteristic: characteristicChoice("F") },
    against: ({ characteristic }, { self }) => valueOf(self, characteristic),
    *test({ characteristic }, against, _snapshot, target) {
      // The target rolls both, so that nobody waits twice.
      const dice = yield* roll(target.id, "luck", 2, { alike: ([own = 0, other = 0]) => own - other });
      const [own = 0, other = 0] = dice;
      const [total, opposed] = [own + valueOf(target, characteristic), other + Number(against)];
      return { resisted: total >= opposed, dice, says: { key: "Alpha.Rule.Contest", slots: { total, opposed } } };
    },
  },
] satisfies Resist[];
