import { fold, type Span } from "./page.ts";

/**
 * One phrase as a pattern for folded text: accented letters may be garbled or gone, and spaces may be line ends. It
 * may be cut short anywhere after a "~".
 */
function phrasePattern(phrase: string): string {
  const [stem = "", clipped] = phrase.split("~");
  if (clipped !== undefined)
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

/** The other grammatical number of a Portuguese word. */
const NUMBERS: [RegExp, string][] = [
  [/ão$/, "ões"],
  [/ais$/, "al"],
  [/al$/, "ais"],
  [/el$/, "eis"],
  [/m$/, "ns"],
  [/r$/, "res"],
  [/s$/, ""],
  [/$/, "s"],
];

/** A name whose words may each be in the other number or, if it has several, be cut short with a full stop. */
export function loosePattern(phrase: string): string {
  const words = phrase.split(" ");
  const patternOf = (word: string): string => {
    if (word.length < 4 || word.endsWith(".")) return phrasePattern(word);
    const [ending, other] = NUMBERS.find(([one]) => one.test(word)) ?? [/$/, ""];
    const forms = [word, word.replace(ending, other)].sort((a, b) => b.length - a.length).map(phrasePattern);
    if (words.length > 1) forms.push(`${phrasePattern(`${word.slice(0, 3)}~${word.slice(3, -2)}`)}\\.`);
    return `(?:${forms.join("|")})`;
  };
  return words.map(patternOf).join(phrasePattern(" "));
}

/** A pattern for any of the phrases, which are separated by "|". The longest is tried first. */
export function anyOf(phrases: string, patternOf = phrasePattern): string {
  const sorted = phrases.split("|").sort((a, b) => b.length - a.length);
  return `(?:${sorted.map(patternOf).join("|")})`;
}

/** Finds known phrases in folded text and says what each means. */
export class Vocabulary<Key extends string = string> {
  readonly #pattern: RegExp;
  readonly #meanings: [Key, RegExp][];
  readonly #searches = new Map<string, RegExp>();
  readonly #seen = new Map<string, Key>();

  /** @param after A pattern that must follow the phrase. */
  constructor(phrases: Readonly<Record<Key, string>>, after = "", patternOf = phrasePattern) {
    const entries = Object.entries(phrases) as [Key, string][];
    this.#pattern = new RegExp(`${anyOf(entries.map(([, list]) => list).join("|"), patternOf)}(?![a-z])${after}`, "y");
    this.#meanings = entries.map(([key, list]) => [key, new RegExp(`^${anyOf(list, patternOf)}$`)]);
  }

  /** The phrase that starts at a position. */
  at(folded: string, start: number): { key: Key; end: number } | null {
    this.#pattern.lastIndex = start;
    if (!this.#pattern.test(folded)) return null;
    const end = this.#pattern.lastIndex;
    const key = this.#meaningOf(folded.slice(start, end));
    return key === undefined ? null : { key, end };
  }

  #meaningOf(phrase: string): Key | undefined {
    const seen = this.#seen.get(phrase);
    const key = seen ?? this.#meanings.find(([, pattern]) => pattern.test(phrase))?.[0];
    if (seen === undefined && key !== undefined && this.#seen.size < 1000) this.#seen.set(phrase, key);
    return key;
  }

  /** Each phrase that begins a word and meets a lookahead. */
  *all(folded: string, after = ""): Generator<Span & { key: Key }> {
    const search = this.#searches.get(after) ?? new RegExp(`(?<![a-z])${this.#pattern.source}${after}`, "g");
    this.#searches.set(after, search);
    for (const { 0: phrase, index: start } of folded.matchAll(search)) {
      const key = this.#meaningOf(phrase);
      if (key !== undefined) yield { key, start, end: start + phrase.length };
    }
  }
}
