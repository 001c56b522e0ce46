import { set } from "../../change.ts";
import { optionsIn, type Fact, type RuleScene } from "../vocabulary.ts";
import type { Word } from "../rule.ts";
import { clockOf } from "../../snapshot.ts";
import { NO_TIMER, startTimer } from "../../time.ts";

const DAY = 86_400;

export const usesLeft = (word: Word, { self, held, amount }: RuleScene): number =>
  Math.max(
    0,
    Math.floor(amount(word.amount).flat) - (self.system.uses.find(({ key }) => key === held.key)?.count ?? 0),
  );

/** So many times between rests, in a fight, or in the day that starts with the first. Settle gives them back. */
export default {
  part: "if",
  type: "uses",
  text: "Rule.if.uses",
  parameters: {
    amount: { kind: "amount", initial: "1" },
    per: { kind: "choice", initial: "rest", options: optionsIn(["rest", "fight", "day"], "Rule.Per") },
  },
  problem: (_word, { when }) => (when.type === "always" ? { key: "Rule.Problem.alwaysCost" } : undefined),
  holds: (word, scene) => usesLeft(word, scene) > 0,
  spend({ per }, { snapshot, self, held: { key } }) {
    const { uses } = self.system;
    const earlier = uses.find((one) => one.key === key);
    const timer = earlier?.timer ?? (per === "day" ? startTimer(DAY, "second", clockOf(snapshot, self.id)) : NO_TIMER);
    return [
      set("system.uses", [
        ...uses.filter((one) => one !== earlier),
        { key, per, timer, count: (earlier?.count ?? 0) + 1 },
      ]),
    ];
  },
} satisfies Fact;
