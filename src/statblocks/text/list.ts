/** Lists of plain names, such as spells, talents and equipment. */
import { fold, lineEnd, tidy, trim, type Page, type Span } from "./page.ts";
import { isClause, isFurniture, isWordy } from "./prose.ts";
import { TAKEN, type Spans } from "./spans.ts";

/** Beyond this many characters, the rest of a list stays in its last entry. */
const MAX_LIST = 4000;
const MARKS = /[()[\];•|]|,(?!\d)|(?<!\d),|\s(?:e|and)\s/gi;
const DEGREE = /\b(?:novi[cç][eo]|novat[oa]|journeyman|expert|master|veteran[oa]|experiente|graduado|mestre)\b/i;
const PAIRED_NAME = /^(?:\S+ and \S+ style|estilo (?:de |com )?\S+ e \S+)(?: \(|$)/i;
const NONE = /^(?:nenhuma?|nada|nao (?:tem|possui|ha)|sem (?:vantagens|desvantagens|pericias)|none|n\/a|[^a-z]*)$/;

/** Whether an entry only says that the list is empty. */
export const isNone = (entry: string): boolean => NONE.test(fold(entry));

/** An "e" or "and" parts the last two entries, or follows a bracket; otherwise it belongs to a name. */
function joinsEntries(left: string, right: string, earlier: string): boolean {
  if (/[)\]]$/.test(left) || DEGREE.test(left) || !left) return true;
  const [next = "", more] = right.replace(/\([^()]*\)/g, (all) => all.replace(/[,;]/g, " ")).split(/[,;]/);
  if (more !== undefined || PAIRED_NAME.test(tidy(`${left} ${next}`).replace(/\.$/, ""))) return false;
  // Where every entry has a degree, one without is only half a name.
  return !DEGREE.test(next) || (earlier !== "" && !DEGREE.test(earlier));
}

/** Where the entries are. They are parted by commas, semicolons and a last "e" or "and", except inside brackets. */
function entriesOf(text: string): Span[] {
  const entries: Span[] = [];
  const add = (start: number, end: number): void => {
    const entry = trim(text, { start, end }, " \n,;:|•-=", " \n,;:|•-=.");
    if (entry.end > entry.start) entries.push(entry);
  };
  let [depth, from] = [0, 0];
  for (const { 0: mark, index } of text.slice(0, MAX_LIST).matchAll(MARKS)) {
    if (mark === "(" || mark === "[") depth++;
    else if (mark === ")" || mark === "]") depth = Math.max(0, depth - 1);
    else if (depth === 0) {
      const { start = 0, end = 0 } = entries.at(-1) ?? {};
      const left = text.slice(Math.max(from, index - 80), index).trim();
      if (mark.length > 1 && !joinsEntries(left, text.slice(index, index + 80), text.slice(start, end))) continue;
      add(from, index);
      from = index + mark.length;
    }
  }
  add(from, text.length);
  return entries;
}

export const splitList = (text: string): string[] =>
  entriesOf(text).map(({ start, end }) => tidy(text.slice(start, end)));

const UNFINISHED = /(?:[,;(]|\b(?:e|and|d[aeo]s?|of|the))$/i;
const count = (text: string, pattern: RegExp): number => text.match(pattern)?.length ?? 0;

/** Below this length a line was ended by its writer, and not by the page. */
const SHORT_LINE = 30;

/** "Coice: ataca…" below a list is no part of it. With a full stop for the colon it could be the list's own last words. */
export function opensParagraph(line: string, above: string): boolean {
  const [, mark] = /^\p{Lu}[^:,;.()]{1,50}(?:\([^()]{1,30}\))?(: (?=\S+ \S+ \S)|\. (?=\p{Lu}))/u.exec(line) ?? [];
  return mark === ": " || (mark === ". " && above.length < SHORT_LINE);
}

/** The text of the list that begins at `start`, with ";" for each line end that parts two entries. */
function bodyOf({ text, folded }: Page, start: number, opensOther: (at: number) => boolean): string {
  const stretch = text.slice(start, start + MAX_LIST).split(TAKEN, 1)[0] ?? "";
  const vertical = !stretch.slice(0, lineEnd(stretch, 0)).trim();
  let [body, above, open, doubleSpaced] = ["", "", 0, false];
  for (let at = 0; at < stretch.length; at = lineEnd(stretch, at) + 1) {
    let line = stretch.slice(at, lineEnd(stretch, at));
    if (!line.trim()) continue;
    const gap = stretch.slice(body.length, at);
    const bullet = line.startsWith("•");
    const unfinished = open > 0 || UNFINISHED.test(above);
    if (at && !open && (opensOther(start + at) || isFurniture(folded.slice(start + at, start + at + line.length))))
      break;
    if (!vertical && above && !unfinished && opensParagraph(line, above)) break;
    if (!above) doubleSpaced = gap.length > 1;
    else if (!unfinished && !bullet && ((gap.length > 1 && !doubleSpaced) || isWordy(line.split(/[,;:]/, 1)[0] ?? "")))
      break;
    const runsOn = /^(?:[(]|e |and )/i.test(line) || (!vertical && (/^[a-zß-ÿ]|,/.test(line) || body.includes(",")));
    body += (above && !unfinished && !runsOn ? ";" : " ").repeat(gap.length);
    // What explains an entry, or follows the list's full stop, is not the list's.
    const bare = line.replace(/\([^()]*\)|\[[^[\]]*\]/g, (all) => "_".repeat(all.length));
    const stop = open
      ? -1
      : bare.search(
          vertical
            ? /:|>>| - |\.(?: (?!d[aeo]s? )|$)/
            : /(?<=\w{3}|[\d_])\.(?: (?!d[aeo]s? )|$)|[;|] ?[^;|,:]{2,30}:|, (?=(?:[Ee]scudo|[Aa]rma(?:s|dura)?|[Ii]te[nm]s|[Ss]hield|[Ww]eapons?|[Aa]rmou?r):)/,
        );
    if (stop >= 0 && (!vertical || (bare.includes(",") && bare.charAt(stop) === ".")))
      return body + line.slice(0, stop);
    if (stop >= 0) line = line.slice(0, stop).padEnd(line.length, ";");
    body += line;
    above = stop < 0 ? line : ".";
    open = Math.max(0, open + count(line, /[([]/g) - count(line, /[)\]]/g));
  }
  return body;
}

const OF_SPELLS = /\b(?:magias|feiticos|spells|iniciais|escolas?)\b/;

/**
 * Reads and claims the list under a heading, up to where `opensOther` says that a line begins something else. A
 * sentence in the list's place is left to be prose, with its heading. `ofSpells` says that the names are short.
 */
export function readNames(
  spans: Spans,
  rest: Page,
  heading: Span,
  opensOther: (at: number) => boolean,
  ofSpells = false,
): { names: string[]; end: number } {
  const body = bodyOf(rest, heading.end, opensOther);
  let entries = entriesOf(body).map(({ start, end }) => ({
    name: body.slice(start, end).replace(/ +/g, " "),
    start: heading.end + start,
    end: heading.end + end,
  }));
  const isTold = ({ name }: { name: string }, index: number): boolean => {
    if (isNone(name)) return false;
    if (ofSpells) return isWordy(name) || isClause(name) || OF_SPELLS.test(fold(name));
    return index === 0 && isWordy(name) && isClause(name);
  };
  const wordy = entries.findIndex(isTold);
  // The commas before a clause may be a sentence's own, so what they part must look like names.
  const listed = wordy > 1 && entries.slice(0, wordy).every(({ name }) => /^\p{Lu}/u.test(name));
  if (wordy >= 0) entries = entries.slice(0, listed ? wordy : 0);
  if (entries.length || wordy < 0) spans.claim(heading, "heading");
  for (const entry of entries) spans.claim(entry, isNone(entry.name) ? "heading" : "trait");
  return { names: entries.map(({ name }) => name).filter((name) => !isNone(name)), end: heading.end + body.length };
}
