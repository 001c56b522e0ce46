/** The "Nome: texto" paragraphs of a creature, as against its labelled values and the lines that tell of it. */
import { lineEnd, matchAt, tidy, trim, type Page, type Span } from "./page.ts";
import { ABOUT, isFurniture, isWordy, LABEL_ONLY } from "./prose.ts";
import { TAKEN, type Spans } from "./spans.ts";

/** The span covers the name and the text. */
export interface Paragraph extends Span {
  /** As printed, with any bracket. */
  name: string;
  /** The page from `textStart` to `end`, with a space for each line end. */
  text: string;
  textStart: number;
}

const BRACKET = "(?: ?[([][^()[\\]\\n¦]{1,60}[)\\]])?";
const BY_COLON = new RegExp(`([^:.,;([¦\\n]{2,50}${BRACKET})(?: ?:| ?>>)\\s?`, "y");
/** With a full stop or a dash in the colon's place, only capitals tell a name from a short sentence. */
const CAPITALISED = "\\p{Lu}[\\p{L}'-]{2,20}(?: (?:(?:d[aeo]s?|em|of|the) )?\\p{Lu}[\\p{L}'-]{1,20}){0,3}";
const BY_CAPITALS = new RegExp(`(${CAPITALISED}${BRACKET})(?:\\. (?=\\p{Lu})| - )(?=(?:\\S{1,30} ){5})`, "uy");
const OPENS_ANOTHER = /^•|^[^:.,;]{2,50}(?::|>>)|^[^:.,;]{2,12}\. ?:/;
const ROLLED = /\b\d{0,2}d\d|\b\dd\b|\bf[ad] ?[=:+\d]/;
const MAX_LENGTH = 4000;
const MAX_LINES = 1000;

/** Where a paragraph ends: at a blank line, or at a line with a label of its own. */
function endOf({ text, folded }: Page, from: number, opensOther: (at: number) => boolean): number {
  const stretch = folded.slice(from, from + MAX_LENGTH).split(TAKEN, 1)[0] ?? "";
  let end = lineEnd(stretch, 0);
  for (let next; (next = stretch.slice(end + 1, lineEnd(stretch, end + 1))); end += next.length + 1) {
    const at = from + end + 1;
    const unfinished = /(?:,|\b[a-z]{1,3})$/.test(stretch.slice(Math.max(0, end - 5), end));
    if (OPENS_ANOTHER.test(next) || opensOther(at) || isFurniture(next)) break;
    if (!unfinished && matchAt(BY_CAPITALS, text, at)) break;
  }
  return from + end;
}

/** Whether the words after a label say what it does, and are not a value such as "7" or "Poços secos". */
function isTold(name: string, text: string, folded: string): boolean {
  const words = folded.match(/[a-z]{2,}/g)?.length ?? 0;
  const plain = text.match(/(?<!\S)(?!d[ao]s )[a-zß-ÿ]{3}/g)?.length ?? 0;
  const finished = /[.!]$/.test(text);
  const priced = /\d[^()]*\)$/.test(name);
  return priced || ROLLED.test(folded) || isWordy(text) || (finished && plain > 1) || words > 5;
}

/** The paragraph that opens at a position. With `listed` it stands under a heading of powers, so it may be terse. */
function paragraphAt(
  page: Page,
  start: number,
  opensOther: (at: number) => boolean,
  listed: boolean,
): Paragraph | undefined {
  const line = page.folded.slice(start, start + 200).split("\n", 1)[0] ?? "";
  const opening = matchAt(BY_COLON, page.text, start) ?? matchAt(BY_CAPITALS, page.text, start);
  if (!opening || isFurniture(line) || opensOther(start)) return undefined;
  const name = tidy(opening[1] ?? "");
  const label = `${page.folded.slice(start, start + name.length)}:`;
  if (ABOUT.test(label) || LABEL_ONLY.test(label) || isWordy(name) || !/\p{L}/u.test(name)) return undefined;
  const from = start + opening[0].length;
  if (opening[0].endsWith("\n") && OPENS_ANOTHER.test(page.folded.slice(from, from + 60))) return undefined;
  const { start: textStart, end } = trim(page.text, { start: from, end: endOf(page, from, opensOther) }, " \n,;|");
  const text = page.text.slice(textStart, end).replaceAll("\n", " ");
  const terse = listed && /\p{L}{3}/u.test(text);
  if (!terse && !isTold(name, text, page.folded.slice(textStart, end))) return undefined;
  return { name, text, start, end, textStart };
}

const LINE_START = /[^\s,;|•.)¦:-]/g;

/** Reads and claims those below `first`. `headingAt` gives the end of a heading of powers that stands at a position. */
export function readParagraphs(
  spans: Spans,
  first: number,
  opensOther: (folded: string, at: number) => boolean,
  headingAt: (folded: string, at: number) => number | undefined,
): Paragraph[] {
  const rest = spans.rest();
  const { folded } = rest;
  const paragraphs: Paragraph[] = [];
  const isOther = (at: number): boolean => opensOther(folded, at) || headingAt(folded, at) !== undefined;
  let [at, listed] = [first, false];
  for (let lines = 0, found; lines < MAX_LINES && (found = matchAt(LINE_START, folded, at)); lines++) {
    const start = found.index;
    const headingEnd = headingAt(folded, start);
    if (headingEnd !== undefined) {
      spans.claim({ start, end: headingEnd }, "heading");
      [at, listed] = [headingEnd, true];
      continue;
    }
    const paragraph = paragraphAt(rest, start, isOther, listed);
    if (paragraph) {
      paragraphs.push(paragraph);
      spans.claim(paragraph, "trait");
    }
    at = paragraph?.end ?? start + (matchAt(/[^\n¦]+/y, folded, start)?.[0].length ?? 1);
  }
  return paragraphs;
}
