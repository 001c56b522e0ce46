/** What looks like part of a creature, in the pieces of a text that were not used as one. */
import type { Page, Span } from "./page.ts";
import { FOREIGN_RATING } from "./facts.ts";
import { isFurniture, NARRATIVE } from "./prose.ts";
import type { Piece } from "./spans.ts";
import type { Grammar } from "./tokens.ts";

export interface Warning extends Span {
  code: "dice" | "rating" | "trait" | "label";
  /** As printed. */
  text: string;
}

/** Finds the known traits in a folded text that the creature lacks. */
export type TraitFinder = (folded: string) => Iterable<Span>;

const MAX_WARNINGS = 30;
const DICE = /(?<![a-z\d])(?:\d{0,2}d\d{1,3}|\d{1,2}d)(?![a-z\d&])(?: ?[+-] ?\d{1,3}(?![\dd]))?/g;
/** In a piece that is not a sentence: a bonus, or a row of numbers. */
const FIGURES = /(?<![\w+-])(?:[+-]\d{1,2}|\d{1,3}(?:[ |]{1,3}-?\d{1,3}){2,12})(?![\w:])/g;
const AFTER_LABEL = /(?: ?[:=] ?| ?)[+-]?\d{1,4}(?![\da-z])/y;
const BEFORE_LABEL = /(?<![\w+-])\d{1,4} ?$/;

function* ratingsIn({ text, folded }: Page, grammar: Grammar): Generator<Span> {
  if (!/\d/.test(folded)) return;
  for (const { key, start, end } of grammar.labels.all(folded, `(?=${AFTER_LABEL.source}|(?<=\\d ?[a-z]{2,12}))`)) {
    AFTER_LABEL.lastIndex = end;
    const after = AFTER_LABEL.exec(folded)?.[0];
    const label = text.slice(start, end);
    // "a 3 metros", "com 2 aliados" and "for 3 rounds" are words.
    const isWord = after?.startsWith(" ") && (label.length < 2 || (label.length < 5 && label !== label.toUpperCase()));
    const before = grammar.pools.includes(key) && BEFORE_LABEL.exec(folded.slice(Math.max(0, start - 6), start));
    if (after && !isWord) yield { start, end: end + after.length };
    else if (before) yield { start: start - before[0].length, end };
  }
}

function* matchesOf(pattern: RegExp, folded: string): Generator<Span> {
  for (const { 0: found, index } of folded.matchAll(pattern)) yield { start: index, end: index + found.length };
}

const LABEL = /^[a-z][^\s:]{0,24}(?: [^\s:]{1,24}){0,4} ?(?=: ?\S)/;
/** A longer line is named by its label alone. */
const MAX_QUOTED = 80;

/** A "label: value" line, and then its label, for when something in the value has a warning already. */
function labelIn(folded: string): Span[] {
  const label = LABEL.exec(folded)?.[0];
  if (!label || NARRATIVE.test(folded) || isFurniture(folded)) return [];
  const alone = { start: 0, end: label.length };
  return folded.length > MAX_QUOTED ? [alone] : [{ start: 0, end: folded.length }, alone];
}

export function warningsOf(page: Page, pieces: Piece[], grammar: Grammar, findTraits?: TraitFinder): Warning[] {
  const warnings: Warning[] = [];
  for (const { start: offset, end: limit, meaning } of pieces) {
    if (meaning !== "prose" && meaning !== "unknown") continue;
    const piece = { text: page.text.slice(offset, limit), folded: page.folded.slice(offset, limit) };
    const found: Warning[] = [];
    const add = (code: Warning["code"], spans: Iterable<Span>): void => {
      for (const span of spans) {
        if (warnings.length + found.length >= MAX_WARNINGS) return;
        const [start, end] = [offset + span.start, offset + span.end];
        if (!found.some((other) => other.start < end && start < other.end))
          found.push({ code, start, end, text: page.text.slice(start, end) });
      }
    };
    add("dice", matchesOf(DICE, piece.folded));
    add("rating", ratingsIn(piece, grammar));
    add("rating", matchesOf(FOREIGN_RATING, piece.folded));
    if (meaning === "unknown") add("rating", matchesOf(FIGURES, piece.folded));
    if (/[a-z]{3}/.test(piece.folded)) add("trait", findTraits?.(piece.folded) ?? []);
    add("label", labelIn(piece.folded));
    if (warnings.push(...found.sort((a, b) => a.start - b.start)) >= MAX_WARNINGS) break;
  }
  return warnings;
}
