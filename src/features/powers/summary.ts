/** What an item's or an effect's rules come to, for its row and its card. */
import { readRule, type ReadRule } from "#engine/powers/read.ts";
import type { Vocabulary } from "#engine/powers/vocabulary.ts";
import { rulesetOf } from "#host/ruleset.ts";
import { t } from "#host/text.ts";
import { sentenceOf } from "./sentence.ts";

/** Sheets are drawn often, and many items hold the same rule. */
const lines = new WeakMap<ReadRule, string>();

function lineOf(vocabulary: Vocabulary, stored: unknown): string {
  const read = readRule(vocabulary, stored);
  let line = lines.get(read);
  if (line === undefined) {
    const { rule, problems } = read;
    if (rule?.off) line = "";
    else if (problems.length) line = t("RuleEditor.Skipped");
    else line = (rule?.name ? `${rule.name} — ` : "") + sentenceOf(vocabulary, stored);
    lines.set(read, line);
  }
  return line;
}

/** A plain sentence for each rule that is switched on. `owner` is any document of the game whose rules they are. */
export function summaryOf(owner: { type: string }, rules: unknown): string[] {
  const vocabulary = Array.isArray(rules) && rules.length > 0 && rulesetOf(owner)?.game.vocabulary;
  return vocabulary ? rules.map((stored) => lineOf(vocabulary, stored)).filter(Boolean) : [];
}
