/** Other ways of resisting than a plain test. */
import type { Character } from "#engine/character.ts";
import { plainAmount } from "#engine/powers/stored.ts";
import type { Resist } from "#engine/powers/vocabulary.ts";
import { roll } from "#engine/procedure.ts";
import { asAlpha } from "#alpha/character/rules/character.ts";
import type { Characteristic } from "#alpha/rules/characteristics.ts";
import { characteristicChoice } from "#alpha/rules/parameters.ts";
import { RESISTANCE_TEST } from "./resisted-test.ts";

const valueOf = (character: Character, id: unknown): number => asAlpha(character).numbers.stats[id as Characteristic];

export default [
  /** A test that a target must pass for the rule to work. */
  {
    part: "resisted",
    type: "passes",
    text: "Alpha.Rule.resisted.passes",
    parameters: { characteristic: characteristicChoice("R"), modifier: { kind: "amount", initial: "0" } },
    *test(word, _against, ...rest) {
      const own = yield* RESISTANCE_TEST.test({ ...word, threat: "" }, null, ...rest);
      return { ...own, resisted: !own.resisted, verdict: own.resisted ? "Verdict.success" : "Verdict.failure" };
    },
  },
  /** A test at −1 for each point by which the characteristic falls short of an amount. Too far short, there is none. */
  {
    part: "resisted",
    type: "outmatched",
    text: "Alpha.Rule.resisted.outmatched",
    parameters: {
      characteristic: characteristicChoice("R"),
      amount: { kind: "amount", initial: "H" },
      gap: { kind: "number", initial: 4, min: 1, max: 99 },
    },
    against: (word, context) => RESISTANCE_TEST.against({ ...word, threat: "power" }, context),
    *test(word, against, snapshot, target, ...rest) {
      const short = Math.max(0, plainAmount(word.amount).flat - valueOf(target, word.characteristic));
      if (short >= Number(word.gap)) return { resisted: false, dice: [], says: { key: "Alpha.Rule.Outmatched" } };
      return yield* RESISTANCE_TEST.test({ ...word, modifier: String(-short) }, against, snapshot, target, ...rest);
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
      const [own = 0, other = 0] = yield* roll(target.id, "luck", 2, { alike: ([a = 0, b = 0]) => a - b });
      const [total, opposed] = [own + valueOf(target, characteristic), other + Number(against)];
      return {
        resisted: total >= opposed,
        dice: [own],
        says: { key: "Alpha.Rule.Contest", slots: { total, opposed } },
      };
    },
  },
] satisfies Resist[];
