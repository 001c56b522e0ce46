import { fold, type Span } from "./page.ts";

/**
 * One phrase as a pattern for folded text: accented letters may be garbled or gone, and spaces may be line ends. It
 * may be cut short anywhere after a "~".
 */
function phrasePattern(phrase: string): string {
  const [stem = "", clipped] = phrase.split("~");
  if (clipped)
    return phrasePattern(stem) + [...clipped].reduceRight((rest, char) => `(?:${phrasePattern(char)}${rest})?`, "");
  return [...phrase]
    .map((char) => {
      if (char === " " || char === "-") return "[\\s-]{0,2}";
      if (char === ".") return "\\.?";
      if ("+()/".includes(char)) return `\\${char}`;
      const plain = fold(char);
      return plain === char.toLowerCase() ? plain : `[${plain}?\\ufffd]?`;
    })
    .join("");
}

/** A pattern for any of the phrases, which are separated by "|". The longest is tried first. */
export function anyOf(phrases: string): string {
  const sorted = phrases.split("|").sort((a, b) => b.length - a.length);
  return `(?:${sorted.map(phrasePattern).join("|")})`;
}

/** Finds known phrases in folded text and says what each means. */
export class Vocabulary<Key extends string = string> {
  readonly #pattern: RegExp;
  readonly #meanings: [Key, RegExp][];
  readonly #searches = new Map<string, RegExp>();
  readonly #seen = new Map<string, Key>();

  /** @param after A pattern that must follow the phrase. */
  constructor(phrases: Readonly<Record<Key, string>>, after = "") {
    const entries = Object.entries(phrases) as [Key, string][];
    this.#pattern = new RegExp(`${anyOf(entries.map(([, list]) => list).join("|"))}(?![a-z])${after}`, "y");
    this.#meanings = entries.map(([key, list]) => [key, new RegExp(`^${anyOf(list)}$`)]);
  }

  /** The phrase that starts at a position. */
  at(folded: string, start: number): { key: Key; end: number } | null {
    this.#pattern.lastIndex = start;
    if (!this.#pattern.test(folded)) return null;
    const end = this.#pattern.lastIndex;
    const phrase = folded.slice(start, end);
    const key = this.#seen.get(phrase) ?? this.#meanings.find(([, pattern]) => pattern.test(phrase))?.[0];
    if (key === undefined) return null;
    if (this.#seen.size < 1000) this.#seen.set(phrase, key);
    return { key, end };
  }

  /** Each phrase that begins a word and is followed by a pattern. */
  *all(folded: string, after = ""): Generator<Span & { key: Key }> {
    const search = this.#searches.get(after) ?? new RegExp(`(?<![a-z])${this.#pattern.source}${after}`, "g");
    this.#searches.set(after, search);
    for (const { index: start } of folded.matchAll(search)) {
      const found = this.at(folded, start);
      if (found) yield { ...found, start };
    }
  }
}
