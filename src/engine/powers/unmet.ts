import type { Phrase } from "#engine/text.ts";
import { factHolds } from "./held.ts";
import { labelOf } from "./rule.ts";
import type { RuleContext } from "./vocabulary.ts";

/** Why a rule's conditions do not hold, if they do not. Which one fails is not said, since it may be a target's secret. */
export function unmetConditions(context: RuleContext): Phrase | false {
  const { vocabulary, held } = context;
  const failed = held.rule.if.filter((word) => !factHolds(context, word));
  const isSpent = failed.some((word) => vocabulary.of("if", word).spend);
  const key = isSpent ? "Rule.Refused.uses" : "Rule.Refused.conditions";
  return failed.length > 0 && { key, slots: { power: labelOf(held) } };
}
