import { fold, matchAt, tidy, type Page } from "../../text/page.ts";
import { QUALIFIED, SECTIONS, TRAIT_NAMES, type Section } from "./grammar.ts";

/** One entry of a list, as printed. */
export interface Item {
  /** The catalogue's name if `known`. */
  name: string;
  known: boolean;
  details: string[];
  level: number | null;
  cost: number | null;
  /** Its detail came after a colon, as a power's description does. */
  explained: boolean;
  end: number;
}

export interface Source extends Page {
  brackets: Int32Array;
}

/** The most characters that one name or description takes. */
const MAX_WORDS = 2000;
const ROMAN = ["i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix", "x"];
const LEVEL =
  /\s?(?:[x×*]\s?(\d{1,3})|(?:n(?:i?vel|v\.?) ?)?(\d{1,2})[x×]?|(i{1,3}|iv|vi{0,3}|ix|x))(?![a-z\d-])(?=[\s,;.([|:]|$)(?! [a-z]{2})/y;
const COST = /\s?[:=]? ?(?:- )?([+-]?\d{1,2})(?:\s?(?:pontos?|pts?|points?|p)\b|(?<=[+-]\d)(?=[\n,;.]|$))/y;
const WHOLE_COST = /^(?:custo:? ?)?([+-]? ?\d{1,2}) ?(?:pontos?|pts?\.?|points?|p)?(?: cada)?$/;
const WHOLE_LEVEL = /^(?:[x×] ?|n(?:i?vel|v\.?) ?)(\d{1,3})$/;
const BRACKET = /\s{0,2}(?=[([])/y;
const ENDS_ITEM = / ?(?:[,;:.|•/\n]|- |$)| (?:e|and|&)\s/y;
const COLON = /(?: ?:| - )\s?/y;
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
  const bare = section === "scale" || (/advantages|skills|mixed/.test(section) && TRAIT_NAMES.at(folded, word.end + 1));
  return bare ? { section, end: word.end } : null;
}

const startsEntry = (folded: string, at: number): boolean => !!(TRAIT_NAMES.at(folded, at) ?? headingAt(folded, at));

/** Whether the line that starts at `at` goes on with the words before it. */
function isWrapped({ text, folded }: Source, at: number, inline: boolean): boolean {
  if (startsEntry(folded, at) || /^(?:e|and)\s/.test(folded.slice(at, at + 4))) return false;
  if (/(?:,| d[aeo]s?| em| [ao])\n$/.test(folded.slice(Math.max(0, at - 5), at))) return true;
  const line = text.slice(at, at + 40);
  return inline && (/^[a-zß-ÿ]/.test(line) || /^[A-Za-zÀ-ÿ-]+(?: \(|[,;.]| e )/.test(line));
}

/** Where free words end: at a separator for a name, or for a description at the next entry. */
function wordsEnd(source: Source, from: number, inline: boolean, description: boolean): number {
  const { text, folded, brackets } = source;
  let at = from;
  for (const limit = Math.min(text.length, from + MAX_WORDS); at < limit; at++) {
    const char = folded.charAt(at);
    if (brackets[at]) {
      if (!description) break;
      at = (brackets[at] ?? 0) - 1;
    } else if (char === "\n") {
      if (!isWrapped(source, at + 1, inline)) break;
    } else if (char === " ") {
      if (folded.charAt(at + 1) === "-" && folded.charAt(at + 2) === " " && !description) break;
      if (!matchAt(JOIN, folded, at)) continue;
      const next = JOIN.lastIndex;
      const capital = text.charAt(next) !== text.charAt(next).toLowerCase();
      if (inline && (startsEntry(folded, next) || (capital && !description))) break;
    } else if (description && !inline) continue;
    else if (char === ";" || char === "|" || char === "•") break;
    else if (char === ".") {
      if (!/[a-z\d]/.test(folded.charAt(at + 1))) break;
    } else if (char === ",") {
      if (!description || startsEntry(folded, at + 1) || startsEntry(folded, at + 2)) break;
    } else if (char === ":" && !description) break;
  }
  return at;
}

/** Reads the brackets, level and cost that follow a name. */
function readMarks(source: Source, item: Item): void {
  for (let i = 0; i < 6; i++) {
    let found;
    if (matchAt(BRACKET, source.folded, item.end) && source.brackets[BRACKET.lastIndex]) {
      item.end = source.brackets[BRACKET.lastIndex] ?? 0;
      const inside = source.text
        .slice(BRACKET.lastIndex + 1, item.end - 1)
        .replace(/\n+/g, " ")
        .trim();
      if ((found = WHOLE_COST.exec(fold(inside)))) item.cost = Number(found[1]?.replace(" ", ""));
      else if ((found = WHOLE_LEVEL.exec(fold(inside)))) item.level = Number(found[1]);
      else if (inside) item.details.push(inside);
    } else if ((found = matchAt(COST, source.folded, item.end))) {
      item.cost = Number(found[1]);
      item.end = COST.lastIndex;
    } else if ((found = matchAt(LEVEL, source.folded, item.end)) && !/^\n\d+$/.test(found[0])) {
      item.level = found[3] ? ROMAN.indexOf(found[3]) + 1 : Number(found[1] ?? found[2]);
      item.end = LEVEL.lastIndex;
    } else return;
  }
}

/** Reads a name that is not the catalogue's, or a known one that goes on with a detail. */
function readFreeName(source: Source, item: Item, start: number, inline: boolean): void {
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

/** The entry at a position. In an `inline` list entries share lines; otherwise each has its own. */
export function readItem(source: Source, start: number, inline: boolean): Item {
  const { text, folded } = source;
  const trait = TRAIT_NAMES.at(folded, start);
  const item: Item = {
    name: trait?.key ?? "",
    known: true,
    details: [],
    level: null,
    cost: null,
    explained: false,
    end: trait?.end ?? start,
  };
  if (trait) readMarks(source, item);
  const whole =
    trait && (item.end > trait.end || matchAt(ENDS_ITEM, folded, item.end) || headingAt(folded, item.end + 1));
  if (!whole) readFreeName(source, item, start, inline);
  const colon = matchAt(COLON, folded, item.end)?.[0];
  if (colon && (colon.includes(":") || !startsEntry(folded, item.end + colon.length))) {
    const end = wordsEnd(source, item.end + colon.length, inline, true);
    const detail = tidy(text.slice(item.end, end));
    if (detail) item.details.push(detail);
    item.explained = true;
    item.end = end;
  }
  return item;
}
