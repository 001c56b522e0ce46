/** An owned item's rules brought up to date with its compendium entry's, keeping what its owner chose. */
import type { Json } from "#engine/system.ts";
import { sameJson } from "#engine/json.ts";
import { readAmount } from "./amount.ts";
import { filled, readRule } from "./read.ts";
import { wordsIn, type Rule, type Part, type Word } from "./rule.ts";
import type { Vocabulary } from "./vocabulary.ts";

/** What tells a rule from the others of its item, whatever its numbers. */
const shapeOf = ({ when, do: verbs }: Rule): string =>
  [when.type, ...verbs.map(({ type, value, effect }) => [type, value, effect])].join();

const isSameAmount = (a: Json | undefined, b: Json | undefined): boolean => {
  const [first, second] = [a, b].map((text) => readAmount(String(text).replace(/^\s*\+/, "")));
  return sameJson(first, second);
};

/** The entry's word, with the owner's options, names and levels. Amounts are the entry's, however they are spelled. */
function mergedWord(vocabulary: Vocabulary, part: Part, entry: Word, own: Word | undefined): Word {
  if (own?.type !== entry.type) return entry;
  const usual = filled(vocabulary, part, { type: entry.type });
  const word = { ...entry };
  for (const [name, { kind }] of Object.entries(vocabulary.of(part, entry).parameters ?? {})) {
    const keeps = kind === "amount" ? isSameAmount(own[name], entry[name]) : !sameJson(own[name], usual[name]);
    if (keeps) word[name] = own[name] ?? null;
  }
  return word;
}

function mergedRule(vocabulary: Vocabulary, entry: Rule, own: Rule): Rule {
  const merge = (part: Part): Word[] =>
    wordsIn(entry, part).map((word, at) => mergedWord(vocabulary, part, word, wordsIn(own, part)[at]));
  const one = (part: Part): Word | null => merge(part)[0] ?? null;
  return {
    ...own,
    if: merge("if"),
    cost: merge("cost"),
    do: merge("do"),
    to: one("to"),
    resisted: one("resisted"),
    until: one("until"),
  };
}

export interface Refreshed {
  rules: unknown[];
  /** The rules that are new or differ, each with what it replaces. */
  changed: { rule: Rule; was?: Rule }[];
}

/** Rules keep their places, since uses and standing orders go by those. The owner's own rules stay. */
export function refreshed(vocabulary: Vocabulary, own: readonly unknown[], entry: readonly unknown[]): Refreshed {
  const result: Refreshed = { rules: [...own], changed: [] };
  const unmatched = new Map(own.map((stored, at) => [at, readRule(vocabulary, stored).rule]));
  for (const stored of entry) {
    const { rule: fresh, problems } = readRule(vocabulary, stored);
    if (!fresh || problems.length) continue;
    const [at = result.rules.length, was] =
      [...unmatched].find(([, rule]) => rule && shapeOf(rule) === shapeOf(fresh)) ?? [];
    unmatched.delete(at);
    const rule = was ? mergedRule(vocabulary, fresh, was) : fresh;
    if (sameJson(rule, was)) continue;
    result.rules[at] = rule;
    result.changed.push({ rule, ...(was && { was }) });
  }
  return result;
}
