/** One entry of a 3D&T list: a name with its brackets, level, cost and explanation. */
import { opensParagraph } from "../../text/list.ts";
import { bracketEnds, matchAt, fold, tidy, type Span, type Page } from "../../text/page.ts";
import { TAKEN } from "../../text/spans.ts";
import { SECTIONS, TRAIT_NAMES, QUALIFIED, type Section } from "./grammar.ts";

export interface Entry extends Span {
  /** The catalogue's name if `known`. */
  name: string;
  known: boolean;
  details: string[];
  level: number | null;
  cost: number | null;
  /** Words came after a colon or an arrow, as a power's description does. */
  explained: boolean;
  /** What is told of it, as against its details: a comment, or the book that it is from. */
  text: string;
}

export interface Source extends Page {
  brackets: Int32Array;
}

export const sourceOf = (page: Page): Source => ({ ...page, brackets: bracketEnds(page.text) });

/** The most characters that one name or description takes. */
const MAX_WORDS = 2000;
const ROMAN = ["i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix", "x"];
const LEVEL =
  /\s?(?:[x×*]\s?(\d{1,3})|(?:n(?:i?vel|v\.?) ?)?(\d{1,2})[x×]?|(i{1,3}|iv|vi{0,3}|ix|x))(?![a-z\d-])(?=[\s,;.([|:¦]|$)(?! [a-z]{2})/y;
const POINTS = "(?:pontos?|pts?\\.?|points?|p)";
const COST = /\s?[:=]? ?(?:- )?([+-]?\d{1,2})(?:\s?(?:pontos?|pts?|points?|p)\b|(?<=[+-]\d)(?=[\n,;.]|$))/y;
const AMOUNT = `(?:custo:? ?)?([+-]? ?\\d{1,2})\\s?${POINTS}?(?: cada)?`;
const COST_FIRST = new RegExp(`[([]${AMOUNT}[)\\]]\\s(?=[a-z])`, "y");
const COST_LAST = new RegExp(`\\s?[([]${AMOUNT}[)\\]]\\.?$`);
/** In a bracket, alone or beside a detail. There a number with neither sign nor unit is the detail's. */
const COST_INSIDE = [
  new RegExp(`^${AMOUNT}$`),
  new RegExp(`(?:[,;:]| -) ?(?:custo:? ?)?([+-]\\d{1,2}|\\d{1,2}(?= ?${POINTS}$)) ?${POINTS}?$`),
  new RegExp(`^([+-]\\d{1,2}|\\d{1,2}(?= ?${POINTS})) ?${POINTS}?(?:[,;:]| -) `),
];
const WHOLE_LEVEL = /^(?:[x×] ?|n(?:i?vel|v\.?) ?)(\d{1,3})$/;
const BOOK =
  /^\[(?:m[a-z]{1,3}|d[bst] ?#?\d{0,3}|ta|(?:manual|tormenta|dragao) [a-z #\d]{1,30})(?:,? ?(?:p(?:ag)?\.? ?)?\d{1,3})?\]$/;
const BRACKET = /\s{0,2}(?=[([])/y;
const ENDS_ITEM = / ?(?:[,;:.|•/\n¦]|- |>>|$)| (?:e|and|&)\s/y;
const COLON = /(?: ?:| - |\s?>>)\s?/y;
const COMMENT_LINE = new RegExp(`[^\\n¦•]{0,${MAX_WORDS}}`, "y");
const JOIN = /\s(?:e|and|&)\s{1,2}/y;
const JOINS_HEADINGS = /\s?(?:[,/&]|e(?=\s)|and(?=\s))\s?/y;
const ENDS_HEADING = /(?: ?[([][^()[\]\n]{0,30}[)\]])?(?:\s?[:=]| ?\|| - |(?=\n|$))/y;

/** A heading such as "Vantagens:" or "Vantagens, Desvantagens e Perícias". */
export function headingAt(folded: string, at: number): { section: Section | "mixed"; end: number } | null {
  let word = SECTIONS.at(folded, at);
  if (!word || TRAIT_NAMES.at(folded, at)) return null;
  let section: Section | "mixed" = word.key;
  for (let i = 0; i < 3 && matchAt(JOINS_HEADINGS, folded, word.end); i++) {
    const next = SECTIONS.at(folded, JOINS_HEADINGS.lastIndex);
    if (!next) break;
    if (next.key !== section && /advantages|skills/.test(section)) section = "mixed";
    word = next;
  }
  if (matchAt(ENDS_HEADING, folded, word.end)) return { section, end: ENDS_HEADING.lastIndex };
  const bare =
    section === "scale" || (/advantages|skills|mixed|unique/.test(section) && TRAIT_NAMES.at(folded, word.end + 1));
  return bare ? { section, end: word.end } : null;
}

const startsEntry = (folded: string, at: number): boolean =>
  Boolean(TRAIT_NAMES.at(folded, at) ?? headingAt(folded, at) ?? matchAt(COST_FIRST, folded, at));

/** Whether the line that starts at `at` goes on with the words before it. */
function isWrapped({ text, folded }: Source, at: number, inline: boolean): boolean {
  if (startsEntry(folded, at) || /^(?:e|and)\s/.test(folded.slice(at, at + 4))) return false;
  if (/(?:,| d[aeo]s?| em| [ao])\n$/.test(folded.slice(Math.max(0, at - 5), at))) return true;
  const above = text.slice(Math.max(0, at - 41), at - 1).replace(/^[^]*\n/, "");
  if (opensParagraph(text.slice(at, at + 120), above)) return false;
  const line = text.slice(at, at + 40);
  return inline && (/^[a-zß-ÿ]/.test(line) || /^[A-Za-zÀ-ÿ-]+(?: \(|[,;.]| e )/.test(line));
}

/** Where free words end: at a separator for a name, or for a detail at the next entry. */
function wordsEnd(source: Source, from: number, inline: boolean, detail: boolean): number {
  const { text, folded, brackets } = source;
  let at = from;
  for (const limit = Math.min(text.length, from + MAX_WORDS); at < limit; at++) {
    const char = folded.charAt(at);
    if (char === TAKEN) break;
    if (brackets[at]) {
      if (!detail) break;
      at = (brackets[at] ?? 0) - 1;
    } else if (char === "\n") {
      if (!isWrapped(source, at + 1, inline)) break;
    } else if (char === " ") {
      if (folded.startsWith("- ", at + 1) && !detail) break;
      if (!matchAt(JOIN, folded, at)) continue;
      const next = JOIN.lastIndex;
      const capital = text.charAt(next) !== text.charAt(next).toLowerCase();
      if (inline && (startsEntry(folded, next) || (capital && !detail))) break;
    } else if (detail && !inline) continue;
    else if (char === ";" || char === "|" || char === "•") break;
    else if (char === ".") {
      // In "Téc. de Luta" it only cuts a word short.
      if (!/^(?:[a-zA-ZÀ-ÿ\d]| (?:d[aeo]s?|em|contra) )/.test(text.slice(at + 1, at + 10))) break;
    } else if (char === ",") {
      if (!detail || folded.charAt(at - 1) === ")" || startsEntry(folded, at + 1) || startsEntry(folded, at + 2)) break;
    } else if (!detail && (char === ":" || folded.startsWith(">>", at))) break;
  }
  return at;
}

/** Where a comment ends: with its paragraph, or at the line that opens another entry. */
function commentEnd({ folded }: Source, from: number): number {
  const lineAt = (at: number): string => matchAt(COMMENT_LINE, folded, at)?.[0] ?? "";
  let line = lineAt(from);
  let end = from + line.trimEnd().length;
  for (let next; folded.charAt(end) === "\n" && end - from < MAX_WORDS && (next = lineAt(end + 1)); line = next) {
    const opens = />>|^[^,.]{2,50}:/.test(next) || headingAt(folded, end + 1);
    if (opens || (/[.)\]]$/.test(line) && (startsEntry(folded, end + 1) || COST_LAST.test(line)))) break;
    end += next.trimEnd().length + 1;
  }
  return end;
}

const costOf = (printed: string | undefined): number => Number(printed?.replace(" ", ""));

function readBracket({ text, folded }: Source, item: Entry, start: number): void {
  let inside = text
    .slice(start + 1, item.end - 1)
    .replace(/\n+/g, " ")
    .trim();
  const level = WHOLE_LEVEL.exec(fold(inside));
  const cost = COST_INSIDE.map((pattern) => pattern.exec(fold(inside))).find(Boolean);
  if (level) return void (item.level = Number(level[1]));
  if (item.cost !== null && BOOK.test(folded.slice(start, item.end))) return void (item.text = `[${inside}]`);
  if (cost) {
    item.cost = costOf(cost[1]);
    inside = tidy(inside.slice(0, cost.index) + inside.slice(cost.index + cost[0].length));
  }
  if (inside) item.details.push(inside);
}

/** Reads the brackets, level and cost that follow a name. */
function readMarks(source: Source, item: Entry): void {
  const { folded, brackets } = source;
  for (let i = 0; i < 6; i++) {
    const start = matchAt(BRACKET, folded, item.end) ? BRACKET.lastIndex : -1;
    let found;
    if (brackets[start]) {
      // In a list whose costs come first, the one that opens a line is the next entry's.
      if (folded.charAt(start - 1) === "\n" && matchAt(COST_FIRST, folded, start) && item.cost !== null) return;
      item.end = brackets[start] ?? 0;
      readBracket(source, item, start);
    } else if ((found = matchAt(COST, folded, item.end))) {
      item.cost = Number(found[1]);
      item.end = COST.lastIndex;
    } else if ((found = matchAt(LEVEL, folded, item.end)) && !/^\n\d+$/.test(found[0])) {
      item.level = found[3] ? ROMAN.indexOf(found[3]) + 1 : Number(found[1] ?? found[2]);
      item.end = LEVEL.lastIndex;
    } else return;
  }
}

/** Reads a name that is not the catalogue's, or a known one that goes on with a detail. */
function readFreeName(source: Source, item: Entry, start: number, inline: boolean): void {
  const end = Math.max(start + 1, wordsEnd(source, item.end, inline, false));
  const words = tidy(source.text.slice(item.end, end));
  item.end = end;
  if (QUALIFIED.has(item.name) && words.length < 30 && words.split(" ").length < 4) item.details.push(words);
  else {
    const printed = tidy(source.text.slice(start, end));
    const level = / [x×] ?(\d{1,3})$/i.exec(printed);
    item.name = printed.slice(0, level?.index);
    item.level = level ? Number(level[1]) : null;
    item.known = false;
  }
  readMarks(source, item);
}

/** The middle of "Ataque Especial: Martelada (1): a comment". */
const PRICED_DETAIL = /[^:\n()[\]]{1,60}?(?= ?\([+-]?\d[^()\n]{0,10}\)(?: ?\[[^\]\n]{1,20}\])? ?:)/y;

/** After an arrow, or after a cost on a line of its own, come comments. After a plain colon comes a detail. */
function readExplanation(source: Source, item: Entry, inline: boolean): void {
  const { text, folded } = source;
  const colon = matchAt(COLON, folded, item.end)?.[0];
  const from = item.end + (colon?.length ?? 0);
  if (!colon || (colon.includes("-") && startsEntry(folded, from))) return;
  const alone = !inline || /(?:^|\n)(?:• )?$/.test(folded.slice(Math.max(0, item.start - 3), item.start));
  const detail = alone && item.cost === null ? matchAt(PRICED_DETAIL, folded, from)?.[0] : undefined;
  if (detail) {
    item.details.push(tidy(text.slice(from, (item.end = from + detail.length))));
    readMarks(source, item);
    return readExplanation(source, item, inline);
  }
  const isComment = colon.includes(">") || (alone && item.cost !== null);
  const end = isComment ? commentEnd(source, from) : wordsEnd(source, from, inline, true);
  const cost = item.cost === null ? COST_LAST.exec(folded.slice(from, end)) : null;
  const words = tidy(text.slice(from, cost ? from + cost.index : end));
  if (cost) item.cost = costOf(cost[1]);
  if (isComment) item.text = `${words} ${item.text}`.trim();
  else if (words) item.details.push(words);
  Object.assign(item, { explained: true, end });
}

/** The entry at a position. In an `inline` list entries share lines; otherwise each has its own. */
export function readItem(source: Source, start: number, inline: boolean): Entry {
  const { folded } = source;
  const cost = matchAt(COST_FIRST, folded, start);
  const from = start + (cost?.[0].length ?? 0);
  const trait = TRAIT_NAMES.at(folded, from);
  const item: Entry = {
    ...{ name: trait?.key ?? "", known: true, details: [], text: "", explained: false },
    ...{ level: null, cost: cost && costOf(cost[1]), start, end: trait?.end ?? from },
  };
  if (trait) readMarks(source, item);
  const whole =
    trait && (item.end > trait.end || matchAt(ENDS_ITEM, folded, item.end) || headingAt(folded, item.end + 1));
  if (!whole) readFreeName(source, item, from, inline);
  readExplanation(source, item, inline);
  return item;
}
