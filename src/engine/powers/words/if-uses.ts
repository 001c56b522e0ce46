import type { Word } from "../rule.ts";
import { timesUsed } from "../spent-uses.ts";
import { optionsIn, type Fact, type RuleContext } from "../vocabulary.ts";

export const usesLeft = (word: Word, { self, held, amount }: RuleContext): number =>
  Math.max(0, Math.floor(amount(word.amount).flat) - timesUsed(self, held.key));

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
  holds: (word, context) => usesLeft(word, context) > 0,
  spend: ({ per }, { held: { key } }) => [{ op: "use", key, per: String(per) }],
} satisfies Fact;
