import { cleanText } from "./clean.ts";
import { MAX_LENGTH, refuse, type Refusal } from "./result.ts";

/** Clean text and its twin for matching: lower case, no accents, and the same length, so positions carry over. */
export interface Page {
  text: string;
  folded: string;
}

export interface Span {
  start: number;
  end: number;
}

const FOLDED = Array.from({ length: 0x250 }, (_, code) =>
  String.fromCharCode(code).normalize("NFD").toLowerCase().charCodeAt(0),
);

export function fold(text: string): string {
  if (!/[\u0080-\uffff]/.test(text)) return text.toLowerCase();
  let folded = "";
  for (let from = 0; from < text.length; from += 4096) {
    const codes: number[] = [];
    const to = Math.min(text.length, from + 4096);
    for (let at = from; at < to; at++) {
      const code = text.charCodeAt(at);
      codes.push(code < FOLDED.length ? (FOLDED[code] ?? code) : code);
    }
    folded += String.fromCharCode(...codes);
  }
  return folded;
}

/** Checks and cleans what was pasted. */
export function openPage(input: unknown): Page | Refusal {
  if (typeof input !== "string") return refuse({ code: "not-text" });
  if (input.length > MAX_LENGTH) return refuse({ code: "too-long" });
  const text = cleanText(input);
  return text ? { text, folded: fold(text) } : refuse({ code: "empty" });
}

export function slicePage(page: Page, start: number, end?: number): Page {
  return { text: page.text.slice(start, end), folded: page.folded.slice(start, end) };
}

/** The page with each span, given in order, overwritten by semicolons so that nothing is read twice. */
export function withoutSpans(page: Page, spans: readonly Span[]): Page {
  const blank = (source: string): string => {
    let result = "";
    for (const { start, end } of spans) {
      const from = Math.max(start, result.length);
      if (end > from) result += source.slice(result.length, from) + ";".repeat(end - from);
    }
    return result + source.slice(result.length);
  };
  return { text: blank(page.text), folded: blank(page.folded) };
}

export function lineEnd(text: string, from: number): number {
  const end = text.indexOf("\n", from);
  return end < 0 ? text.length : end;
}

/** What a sticky pattern matches at a position, or null. */
export function matchAt(pattern: RegExp, text: string, at: number): RegExpExecArray | null {
  pattern.lastIndex = at;
  return pattern.exec(text);
}

/** For each opening bracket, the position after its partner; 0 where it has none within a paragraph's reach. */
export function bracketEnds(text: string): Int32Array {
  const ends = new Int32Array(text.length + 1);
  const open: number[] = [];
  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (code === 40 || code === 91) open.push(at);
    else if (code === 41 || code === 93) {
      const start = open.pop();
      if (start !== undefined && at - start < 1000) ends[start] = at + 1;
    }
  }
  return ends;
}

/** Beyond this many characters, the rest of a list stays in its last entry. */
const MAX_LIST = 4000;
const EDGE = " \n,;:|•-=";

/** Text on one line, without the separators at its ends. */
export function tidy(text: string): string {
  let start = 0;
  let end = text.length;
  while (start < end && EDGE.includes(text.charAt(start))) start++;
  while (end > start && EDGE.includes(text.charAt(end - 1))) end--;
  return text.slice(start, end).replace(/\n+/g, " ");
}

/** Splits at commas, semicolons and a last "e" or "and", except inside brackets. */
export function splitList(text: string): string[] {
  const items: string[] = [];
  let depth = 0;
  let from = 0;
  for (const { 0: mark, index } of text.slice(0, MAX_LIST).matchAll(/[()[\],;•]|\s(?:e|and)\s(?![^,;]{0,80}[,;])/gi)) {
    if (mark === "(" || mark === "[") depth++;
    else if (mark === ")" || mark === "]") depth = Math.max(0, depth - 1);
    else if (depth === 0) {
      items.push(text.slice(from, index));
      from = index + mark.length;
    }
  }
  items.push(text.slice(from));
  return items.map((item) => tidy(tidy(item).replace(/\.$/, ""))).filter(Boolean);
}
