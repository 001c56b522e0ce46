/** The span model. Each reader claims what it understands and sees only what is left, so nothing is read twice or lost. */
import { lineEnd, trim, type Page, type Span } from "./page.ts";
import { isFurniture, isSentence } from "./prose.ts";

/** Stands for each claimed character in what is left. Cleaning leaves none in a text. */
export const TAKEN = "¦";

export type Meaning = "name" | "field" | "heading" | "trait" | "attack" | "prose" | "unknown";

export interface Piece extends Span {
  meaning: Meaning;
}

/** Past this many lines that nobody claimed, each stretch is one piece of prose. */
const MAX_LINES = 400;
const WORD = /[\p{L}\p{N}\p{Extended_Pictographic}]/u;
const LABELLED = /^[^:]{2,40}: ?\S/;
const FINISHED = /[.!?…]["”»)]?$/;

export class Spans {
  #claims: Piece[] = [];
  #sorted = true;
  readonly #aside = new Set<number>();

  constructor(readonly page: Page) {}

  /** Where claims overlap, the one that starts first keeps the characters. */
  claim(span: Span, meaning: Meaning): void {
    const { start, end } = trim(this.page.text, span, " \n");
    if (end <= start) return;
    this.#sorted &&= start >= (this.#claims.at(-1)?.end ?? 0);
    this.#claims.push({ start, end, meaning });
  }

  /** Keeps a piece from every reader, and leaves it for the notes. */
  setAside(span: Span): void {
    this.#aside.add(span.start);
    this.claim(span, "prose");
  }

  get #pieces(): Piece[] {
    if (this.#sorted) return this.#claims;
    const pieces: Piece[] = [];
    for (const piece of this.#claims.sort((a, b) => a.start - b.start)) {
      const start = Math.max(piece.start, pieces.at(-1)?.end ?? 0);
      if (piece.end > start) pieces.push({ ...piece, start });
    }
    this.#sorted = true;
    return (this.#claims = pieces);
  }

  /** The page with all that is claimed overwritten by `TAKEN`. */
  rest(): Page {
    const blank = (source: string): string => {
      let result = "";
      for (const { start, end } of this.#pieces)
        result += source.slice(result.length, start) + TAKEN.repeat(end - start);
      return result + source.slice(result.length);
    };
    return this.#claims.length ? { text: blank(this.page.text), folded: blank(this.page.folded) } : this.page;
  }

  /** What nobody claimed, a line at a time: prose where it reads as sentences, and otherwise not understood. */
  #leftovers(): Piece[] {
    const { text, folded } = this.page;
    const pieces: Piece[] = [];
    let [at, lines] = [0, 0];
    for (const claim of [...this.#pieces, { start: text.length, end: text.length }]) {
      const stretch = text.slice(at, claim.start);
      for (let from = 0; from < stretch.length;) {
        const to = lines > MAX_LINES ? stretch.length : lineEnd(stretch, from);
        const { start, end } = trim(text, { start: at + from, end: at + to }, " \n,;:|•=-.)]", " \n,;:|•=-([");
        from = to + 1;
        if (end <= start) continue;
        lines++;
        const line = text.slice(start, end);
        if (!WORD.test(line)) continue;
        const last = pieces.at(-1);
        const goesOn =
          last?.meaning === "prose" &&
          /^,?\n$/.test(text.slice(last.end, start)) &&
          !FINISHED.test(text.slice(last.end - 2, last.end)) &&
          !LABELLED.test(line);
        const isProse = (LABELLED.test(line) || isSentence(line)) && !isFurniture(folded.slice(start, end));
        if (goesOn) last.end = end;
        else pieces.push({ start, end, meaning: isProse ? "prose" : "unknown" });
      }
      at = claim.end;
    }
    return pieces;
  }

  /** Every word of the page in one piece, in order, and the pieces that no reader claimed. */
  close(): { pieces: Piece[]; leftovers: Piece[] } {
    const leftovers = this.#leftovers();
    const pieces = [...this.#pieces, ...leftovers].sort((a, b) => a.start - b.start);
    return { pieces, leftovers: [...leftovers, ...this.#pieces.filter(({ start }) => this.#aside.has(start))] };
  }
}
