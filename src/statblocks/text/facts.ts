/** Labelled words that both games' sheets have a place for, and the story that ends an exported sheet. */
import { bracketEnds, tidy } from "./page.ts";
import type { Spans } from "./spans.ts";

/** For each fact, the folded patterns of its label and of the values that mean something. */
export type FactPatterns = Readonly<Record<string, readonly [label: string, value: string]>>;

const KIND = ["tipo|type", "(?:hero|pdn|npc)[^\\n;|¦]{0,30}"] as const;
const SHARED: FactPatterns = {
  concept: ["conceito|concept", "[^\\n¦]{1,200}"],
  kind: KIND,
  money: ["dinheiro|moedas|riquezas|tesouro|money|coins|treasure", "[^\\n;|¦\\d]{0,6}\\d[^\\n;|¦]{0,100}"],
};

/** Claims the first "Label: words" of each fact. */
export function readFacts(spans: Spans, own: FactPatterns = {}): Partial<Record<string, string>> {
  const { text, folded } = spans.rest();
  const facts: Record<string, string> = {};
  for (const [fact, [label, value]] of Object.entries({ ...SHARED, ...own })) {
    const found = new RegExp(`(?:${label})(?<=(?:^|[\\n;|•¦] ?|¦, )(?:${label})) ?: ?(${value})`).exec(folded);
    if (!found) continue;
    const end = found.index + found[0].length;
    facts[fact] = tidy(text.slice(end - (found[1]?.length ?? 0), end));
    spans.claim({ start: found.index, end }, "field");
  }
  return facts;
}

const RATING = "(?:xps?|exp|pes?|nd|cr|nivel|level|lvl|nv|rank|moral|morale|iniciativa|init|desl|deslocamento|f[ad])";
/** A number that other games and house rules print among the traits: "XP 4", "ND 1/2", "20 PE". For folded text. */
export const FOREIGN_RATING = new RegExp(
  `(?<![a-z\\d])(?:${RATING}\\.? ?[:=]? ?[+-]?\\d{1,6}(?:[/.]\\d{1,3})?(?: ?m\\b)?|\\d{1,6} ?(?:xps?|pes?))(?![a-z\\d])`,
  "g",
);
const MAX_ASIDE = 20;

/** Sets aside each of those that stands alone between separators, where it would be taken for a trait. */
export function setRatingsAside(spans: Spans): void {
  const { folded } = spans.rest();
  const brackets = bracketEnds(folded);
  let count = 0;
  for (const { 0: found, index: start } of folded.matchAll(FOREIGN_RATING)) {
    if (++count > MAX_ASIDE) return;
    const end = start + found.length;
    const line = folded.slice(Math.max(0, start - 300), start).replace(/^[^]*\n/, "");
    const opened = line.search(/[([][^()[\]]*$/);
    const inBrackets = opened >= 0 && Boolean(brackets[start - line.length + opened]);
    const alone = /(?:^|[,;|•¦.] ?| - |(?:vantagens|advantages): )$/.test(line);
    // In "Garra: ataca duas vezes, FA 5" it is the paragraph's.
    const told = /^f[ad]/.test(found) && line.includes(":");
    if (alone && !inBrackets && !told && /^ ?(?:[,;|•¦.\n]|- |$)/.test(folded.slice(end, end + 3)))
      spans.setAside({ start, end });
  }
}

const EXPORTED = new RegExp(`^(?:${KIND[0]}): ?${KIND[1]}`, "gm");

/** Claims the story and the code's label that end an exported sheet, so that they are not read as numbers. */
export function readStory(spans: Spans): string[] {
  const { text, folded } = spans.page;
  if (folded.match(EXPORTED)?.length !== 1) return [];
  const from = folded.search(EXPORTED);
  const find = (pattern: RegExp): RegExpExecArray | null => ((pattern.lastIndex = from), pattern.exec(folded));
  const label = find(/^(?:codigo para|code for) .{0,30}facanha:$/gm);
  const end = label?.index ?? text.length;
  if (label) spans.claim({ start: end, end: end + label[0].length }, "heading");
  const story = find(/\n(?:historia|story):/g);
  if (!story || story.index > end) return [];
  spans.claim({ start: story.index, end }, "field");
  return text.slice(story.index + story[0].length, end).split("\n");
}
