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

/** A span without the given characters at its ends. */
export function trim(text: string, { start, end }: Span, leading: string, trailing = leading): Span {
  while (start < end && leading.includes(text.charAt(start))) start++;
  while (end > start && trailing.includes(text.charAt(end - 1))) end--;
  return { start, end };
}

/** Text on one line, without the separators at its ends. */
export function tidy(text: string): string {
  const { start, end } = trim(text, { start: 0, end: text.length }, " \n,;:|•-=");
  return text.slice(start, end).replace(/\n+/g, " ");
}
