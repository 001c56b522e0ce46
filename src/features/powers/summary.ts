/** What an item's or an effect's rules come to, for its row and its card. */
import { faultsOf, readRule, type ReadRule } from "#engine/powers/read.ts";
import type { Vocabulary } from "#engine/powers/vocabulary.ts";
import { rulesetOf } from "#host/ruleset.ts";
import { t } from "#host/text.ts";
import { capitalized, problemText, sentenceOf } from "./sentence.ts";

/** Sheets are drawn often, and many items hold the same rule. By the type of the item. */
const lines = new WeakMap<ReadRule, Record<string, string>>();

function describe(vocabulary: Vocabulary, stored: unknown, holder: string): string {
  const { rule, problems } = readRule(vocabulary, stored);
  if (rule?.off) return "";
  const why = faultsOf(vocabulary, stored, holder)
    .map((problem) => problemText(vocabulary, rule, problem))
    .join(" ");
  if (problems.length) return t("RuleEditor.Skipped", { why: capitalized(why) });
  const sentence = (rule?.name ? `${rule.name} — ` : "") + sentenceOf(vocabulary, stored);
  return why ? `${sentence} ${t("RuleEditor.Idle", { why })}` : sentence;
}

function lineOf(vocabulary: Vocabulary, stored: unknown, holder: string): string {
  const read = readRule(vocabulary, stored);
  const known = lines.get(read) ?? {};
  lines.set(read, known);
  return (known[holder] ??= describe(vocabulary, stored, holder));
}

/** A plain sentence for each rule that is switched on. `owner` is any document of the game whose rules they are. */
export function summaryOf(owner: { type: string }, rules: unknown): string[] {
  const vocabulary = Array.isArray(rules) && rules.length > 0 && rulesetOf(owner)?.game.vocabulary.forItem(owner.type);
  return vocabulary ? rules.map((stored) => lineOf(vocabulary, stored, owner.type)).filter(Boolean) : [];
}
