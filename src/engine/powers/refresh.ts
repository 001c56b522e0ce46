/** An owned item's rules brought up to date: what the compendium changed since it shipped them, and its owner did not. */
import { sameJson } from "#engine/json.ts";
import type { Json } from "#engine/system.ts";
import { readAmount } from "./amount.ts";
import { readRule } from "./read.ts";
import { PARTS, wordsIn, type Part, type Rule, type Word } from "./rule.ts";
import type { Vocabulary } from "./vocabulary.ts";

/** One thing as it was shipped, as its owner has it, and as the compendium has it today. */
export interface Versions<T> {
  shipped: T;
  own: T;
  entry: T;
}

/** What tells a rule from the others of its item, whatever its numbers. */
const shapeOf = ({ when, do: verbs }: Rule): string =>
  [when.type, ...verbs.map(({ type, value, effect }) => [type, value, effect])].join();

/** The same for any spelling of an amount, and any order of some choices. */
function meaningOf(vocabulary: Vocabulary, part: Part, word: Word, name: string): unknown {
  const [kind, value] = [vocabulary.find(part, word.type)?.parameters?.[name]?.kind, word[name]];
  if (kind === "amount") return readAmount(String(value).replace(/^\s*\+/, ""));
  if (kind === "choices" && Array.isArray(value)) return value.toSorted();
  return name === "not" ? value === true || null : value;
}

function isSamePart(vocabulary: Vocabulary, part: Part, a: Rule, b: Rule): boolean {
  const meaning = (word: Word): object =>
    Object.fromEntries(Object.keys(word).map((name) => [name, meaningOf(vocabulary, part, word, name)]));
  return sameJson(wordsIn(a, part).map(meaning), wordsIn(b, part).map(meaning));
}

const isSameRule = (vocabulary: Vocabulary, a: Rule, b: Rule): boolean =>
  a.name === b.name && a.off === b.off && PARTS.every((part) => isSamePart(vocabulary, part, a, b));

function mergedWord(vocabulary: Vocabulary, part: Part, { shipped, own, entry }: Versions<Word>): Word {
  const word: Record<string, Json | undefined> = {};
  for (const name of Object.keys({ ...entry, ...own })) {
    const isEdited = !sameJson(meaningOf(vocabulary, part, own, name), meaningOf(vocabulary, part, shipped, name));
    word[name] = isEdited ? own[name] : entry[name];
  }
  return JSON.parse(JSON.stringify(word)) as Word;
}

/** A part that both have changed is merged word by word if all three have the same words, and is otherwise the owner's. */
function mergedPart(vocabulary: Vocabulary, part: Part, { shipped, own, entry }: Versions<Rule>): Word[] {
  const [was, mine, fresh] = [wordsIn(shipped, part), wordsIn(own, part), wordsIn(entry, part)];
  if (isSamePart(vocabulary, part, own, shipped)) return fresh;
  const typesOf = (words: Word[]): string => words.map(({ type, value }) => [type, value]).join();
  if (typesOf(mine) !== typesOf(was) || typesOf(fresh) !== typesOf(was)) return mine;
  return mine.map((word, at) =>
    mergedWord(vocabulary, part, { shipped: was[at] ?? word, own: word, entry: fresh[at] ?? word }),
  );
}

function mergedRule(vocabulary: Vocabulary, versions: Versions<Rule>): Rule {
  const { shipped, own, entry } = versions;
  const all = (part: Part): Word[] => mergedPart(vocabulary, part, versions);
  const one = (part: Part): Word | null => all(part)[0] ?? null;
  const rule: Rule = {
    when: one("when") ?? own.when,
    if: all("if"),
    cost: all("cost"),
    do: all("do"),
    to: one("to"),
    resisted: one("resisted"),
    until: one("until"),
    name: own.name === shipped.name ? entry.name : own.name,
    off: own.off === shipped.off ? entry.off : own.off,
  };
  return readRule(vocabulary, rule).problems.length ? own : rule;
}

type Likeness = (a: Rule, b: Rule) => boolean;
type Rules = readonly (Rule | null)[];

/** For each place in `from`, the place in `to` of its counterpart. The closer likenesses come first. */
function counterparts(from: Rules, to: Rules, likenesses: readonly Likeness[]): Map<number, number> {
  const found = new Map<number, number>();
  for (const isLike of likenesses) {
    for (const [at, rule] of from.entries()) {
      if (!rule || found.has(at)) continue;
      const taken = [...found.values()];
      const match = to.findIndex((other, index) => other && !taken.includes(index) && isLike(rule, other));
      if (match >= 0) found.set(at, match);
    }
  }
  return found;
}

const isSameShape: Likeness = (a, b) => shapeOf(a) === shapeOf(b);
const sharesVerb: Likeness = (a, b) =>
  a.when.type === b.when.type && a.do.some((x) => b.do.some((y) => x.type === y.type && x.value === y.value));

const rulesIn = (vocabulary: Vocabulary, stored: readonly unknown[]): Rules =>
  stored.map((one) => readRule(vocabulary, one).rule);

/** How many of some stored rules are among others, with the same words or, if `roughly`, only the same verbs. */
export function rulesShared(
  vocabulary: Vocabulary,
  a: readonly unknown[],
  b: readonly unknown[],
  roughly = false,
): number {
  const isLike: Likeness = roughly ? isSameShape : (one, other) => isSameRule(vocabulary, one, other);
  return counterparts(rulesIn(vocabulary, a), rulesIn(vocabulary, b), [isLike]).size;
}

export interface Refreshed {
  rules: unknown[];
  /** For each of those, its place among the owner's, or null if it is new. */
  places: (number | null)[];
  /** What comes, what goes, or both. */
  changed: { rule?: Rule; was?: Rule }[];
}

/** A rule that the owner wrote stays, and one that the owner deleted stays deleted. */
export function refreshed(vocabulary: Vocabulary, stored: Versions<readonly unknown[]>): Refreshed {
  const [shipped, own] = [rulesIn(vocabulary, stored.shipped), rulesIn(vocabulary, stored.own)];
  const entry = rulesIn(vocabulary, stored.entry);
  const isSame: Likeness = (a, b) => isSameRule(vocabulary, a, b);
  const shippedAs = counterparts(own, shipped, [isSame, isSameShape]);
  // A rule that was rewritten is still the one that its owner may have deleted, so any two left over are paired.
  const became = counterparts(shipped, entry, [isSame, isSameShape, sharesVerb, () => true]);
  const result: Refreshed = { rules: [], places: [], changed: [] };

  for (const [at, was] of own.entries()) {
    const origin = shippedAs.get(at) ?? -1;
    const [old, fresh] = [shipped[origin], entry[became.get(origin) ?? -1]];
    if (was && old && !fresh && isSame(was, old)) {
      result.changed.push({ was });
      continue;
    }
    const rule = was && old && fresh ? mergedRule(vocabulary, { shipped: old, own: was, entry: fresh }) : was;
    const differs = rule && was && !isSame(rule, was);
    result.rules.push(differs ? rule : stored.own[at]);
    result.places.push(at);
    if (differs) result.changed.push({ rule, was });
  }

  const added = entry.map((rule, at) => ([...became.values()].includes(at) ? null : rule));
  const written = own.map((rule, at) => (shippedAs.has(at) ? null : rule));
  const anticipated = counterparts(added, written, [isSameShape]);
  for (const [at, rule] of added.entries()) {
    if (!rule || anticipated.has(at) || readRule(vocabulary, rule).problems.length) continue;
    result.rules.push(rule);
    result.places.push(null);
    result.changed.push({ rule });
  }
  return result;
}
