/** For verbs such as damage and healing, which happen once or, in a rule that lasts, as each of the bearer's turns starts. */
import type { Phrase } from "#engine/text.ts";
import type { Rule, Word } from "./rule.ts";
import { optionsIn, type Parameter } from "./vocabulary.ts";

export const AMOUNT_EACH: Record<"amount" | "each", Parameter> = {
  amount: { kind: "amount", initial: "1d6", dice: true },
  each: { kind: "choice", initial: "once", options: optionsIn(["once", "turn"], "Rule.Each") },
};

export const needsLasting = ({ each }: Word, { until }: Rule): Phrase | undefined =>
  each === "turn" && !until ? { key: "Rule.Problem.needsUntil" } : undefined;

/** For a game's `resisted` words. */
export const RESIST_RESULT: Parameter = {
  kind: "choice",
  initial: "cancels",
  options: optionsIn(["cancels", "halves", "spares"], "Rule.Result"),
};

export const isPaidEachTurn = ({ each }: Word): boolean => each === "turn" || each === "targetTurn";

export const isPaidPerTarget = ({ each }: Word): boolean => each === "target" || each === "targetTurn";
