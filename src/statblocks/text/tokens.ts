import { bracketEnds, matchAt, type Page, type Span } from "./page.ts";
import type { Vocabulary } from "./vocabulary.ts";

/** What a game tells the shared reader about its labelled numbers. */
export interface Grammar {
  labels: Vocabulary;
  /** The fields that make a block, as against its ratings and pools. */
  core: readonly string[];
  /** How many core fields a second set needs to count as another creature. */
  blockSize: number;
  /** Whether core values can be negative, and can stand before their labels as readily as after. */
  signed: boolean;
  /** Fields printed as "current/maximum". */
  pools: readonly string[];
  /** Fields that count only as a column beside other ratings, since their labels are also focuses. */
  columns?: readonly string[];
  /** Fields beside the core ones and the columns that may be negative. */
  penalties?: readonly string[];
  /** Sticky: words that may stand among the numbers, kept as notes. */
  aside: RegExp;
}

export interface Token extends Span {
  /** A label's field; "" for a number or a lone dash. */
  field: string;
  /** A number's values: several for "2-4" or "9/15", none for a lone dash. */
  numbers: number[];
  form: "label" | "dash" | "single" | "range" | "slash" | "sum" | "invalid";
  /** The separators since the token before. */
  gap: string;
  /** What the brackets after it hold. */
  notes: string[];
}

/** Labels and numbers with nothing but separators and brackets between them. */
export interface Run {
  tokens: Token[];
  /** It stands inside brackets, as an ally's numbers do. */
  nested: boolean;
}

const CLOCK = /\d{1,2}:\d\d(?::\d\d)?(?: ?[ap]m\b)?/y;
const NUMBER = /[+-]?\d+/y;
const DOTS = /[●○]{1,20}/y;
const WORD = /[a-z0-9_]+/y;
const JOINER = /(?:e|and)(?=\s)/y;
const MORE = /(?:( ?\/ ?| de | of )|(-|~| ~ | ou | or | to | ate )|( - | a )|(\+)|([.,]))(\d{1,9})(?!\d)/y;
/** The rest of "1 200", which is asked about, as "1.200" is. */
const THOUSANDS = / \d{3}(?=[\n;,.!|])/y;
const BARE_NUMBERS = /(?:\d{1,9}[ \n](?=\d{1,9}[ \n])|\d{1,2}d\d{1,3}[+-](?=\d{1,2}d\d))+/y;
const PLAIN_WORD = / (?!(?:a|e|and|ou|or|to|ate|de|of)\s|x)[a-z]/y;
const RANK = /(?<=\b(?:level|nivel|lvl|xp):? )/y;
const ANY_NUMBER = /[\d●○]/g;
const ANY_LETTER = /[a-z]/g;
const SEPARATORS = Array.from({ length: 128 }, (_, code) => ' \n,;:|=./"'.includes(String.fromCharCode(code)));
const BULLET = 0x2022;
const MAX_RUN = 240;
/** How far before its first number a run can begin. */
const REACH = 600;

const isDigit = (code: number): boolean => code >= 48 && code <= 57;
const isLetter = (code: number): boolean => code >= 97 && code <= 122;

/** Extends a number over "-4", "/15" and the like. */
function readMore(page: Page, grammar: Grammar, token: Token, before: Token | undefined): void {
  while (token.numbers.length < 4) {
    const more = matchAt(MORE, page.folded, token.end);
    if (!more) return;
    const end = MORE.lastIndex;
    const beforeLabel = grammar.labels.at(page.folded, end + 1) !== null && /\s/.test(page.folded.charAt(end));
    if (more[3] === " a ") {
      // "F2 a 4" is a range, while in "R 2 A 4" and "r 2 a 4" the letter is a label.
      const capital = before && page.text.charAt(before.start) !== page.folded.charAt(before.start);
      if (!capital || page.text.charAt(token.end + 1) !== "a") return;
    } else if (beforeLabel && (more[3] || more[0].startsWith(",") || more[1] === " / ")) return;
    // "3,2,1" is a row of cells, not a fraction.
    if (more[5] === "," && before?.form !== "label") return;
    if (more[5] === "," && page.folded.charAt(end) === "," && isDigit(page.folded.charCodeAt(end + 1))) return;
    token.form = more[1] ? "slash" : more[4] ? "sum" : more[5] ? "invalid" : "range";
    token.numbers.push(Number(more[6]));
    token.end = end;
  }
}

/** Cuts the page into runs, in one pass. */
export function* runsOf(page: Page, grammar: Grammar): Generator<Run> {
  // The last character ends the last run.
  const folded = `${page.folded}!`;
  const ends = bracketEnds(folded);
  let tokens: Token[] = [];
  let gapStart = 0;
  let nestedUntil = 0;
  let at = 0;
  const push = (end: number, form: Token["form"], field: string, numbers: number[]): Token => {
    const gap = tokens.length ? folded.slice(gapStart, at) : "";
    const token = { start: at, end, form, field, numbers, gap, notes: [] };
    tokens.push(token);
    return token;
  };
  const skip = (pattern: RegExp): number => ((pattern.lastIndex = at), pattern.test(folded) ? pattern.lastIndex : 0);

  /** In "(m) Axe" and "(1) Aliado" a bracket opens the line of what follows it. */
  const leads = (end: number): boolean =>
    folded.charAt(at - 1) === "\n" &&
    /^ (?!e |and )[a-z]/.test(folded.slice(end, end + 5)) &&
    !grammar.labels.at(folded, end + 1);

  /** In "Armadura: Cota de Malha" the label has its value, and takes no number from the line above. */
  const labelsWords = (end: number): boolean =>
    folded.charAt(at - 1) === "\n" &&
    /^: [a-z]{3}/.test(folded.slice(end, end + 5)) &&
    !grammar.labels.at(folded, end + 2) &&
    !matchAt(grammar.aside, folded, end + 2);

  let nextNumber = -1;
  let nextLetter = -1;
  const find = (pattern: RegExp): number => skip(pattern) || Infinity;

  while (at < folded.length) {
    if (!tokens.length) {
      // A run needs a label and a number, so a long stretch that lacks either is passed over.
      if (nextNumber <= at) nextNumber = find(ANY_NUMBER);
      if (nextLetter <= at) nextLetter = find(ANY_LETTER);
      const resume = Math.max(nextNumber, nextLetter) - REACH;
      if (resume > folded.length) return;
      if (resume > at) at = resume;
    }
    const code = folded.charCodeAt(at);
    if (code < 128 ? SEPARATORS[code] : code === BULLET) {
      at++;
      continue;
    }
    const char = folded.charAt(at);
    const last = tokens.length ? tokens[tokens.length - 1] : undefined;
    // Of a row of numbers or dice with no label before it, only the last can have one.
    if (!last && isDigit(code) && matchAt(BARE_NUMBERS, folded, at)) {
      at = BARE_NUMBERS.lastIndex;
      continue;
    }
    let end: number;
    let broken = 0;
    if (last && last.form !== "dash" && (end = ends[at] || skip(grammar.aside)) && !(ends[at] && leads(end))) {
      if (last.notes.length < 8)
        last.notes.push(ends[at] ? page.text.slice(at + 1, end - 1) : page.text.slice(at, end));
      gapStart = at = last.end = end;
      continue;
    }
    if (isDigit(code) && last?.form !== "label" && (end = skip(CLOCK))) broken = end;
    else if (isDigit(code) || ((char === "-" || char === "+") && isDigit(folded.charCodeAt(at + 1)))) {
      end = skip(NUMBER);
      const glued = isLetter(folded.charCodeAt(end)) && !grammar.labels.at(folded, end);
      if (glued && !matchAt(grammar.aside, folded, end)) broken = ((at = end), skip(WORD));
      else if (!last && matchAt(RANK, folded, at)) at = end;
      else if (!last && matchAt(PLAIN_WORD, folded, end) && !grammar.labels.at(folded, end + 1)) at = end;
      else {
        const token = push(end, end - at > 6 ? "invalid" : "single", "", [Number(folded.slice(at, end))]);
        readMore(page, grammar, token, last);
        if (token.gap.includes(":") && matchAt(THOUSANDS, folded, token.end))
          Object.assign(token, { form: "invalid", end: THOUSANDS.lastIndex });
        gapStart = at = token.end;
      }
    } else if (char === "-") {
      if (last) gapStart = push(at + 1, "dash", "", []).end;
      at++;
    } else if (last && code > 0x2500 && (end = skip(DOTS))) {
      gapStart = at = push(end, "single", "", [folded.slice(at, end).replaceAll("○", "").length]).end;
    } else if (isLetter(code)) {
      const label = grammar.labels.at(folded, at);
      if (label && last?.numbers.length && labelsWords(label.end)) broken = label.end;
      else if (label) gapStart = at = push(label.end, "label", label.key, []).end;
      else if (last && (end = skip(JOINER))) at = end;
      else broken = skip(WORD);
    } else broken = at + 1;

    if (broken || tokens.length >= MAX_RUN) {
      if (tokens.length > 1) yield { tokens, nested: (tokens[0]?.start ?? 0) < nestedUntil };
      if (tokens.length) tokens = [];
      nestedUntil = Math.max(nestedUntil, ends[at] ?? 0);
      at = broken || at;
    }
  }
}
