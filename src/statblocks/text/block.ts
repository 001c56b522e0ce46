/** What reading a stat block is in both games: finding the creatures, their numbers and names, and accounting for the rest. */
import { bareEntries } from "./entries.ts";
import { readFacts, readStory, type FactPatterns } from "./facts.ts";
import { findTitle, isHeading, type Title, type Titles } from "./name.ts";
import { MAX_CREATURES, readNumbers, type Numbers } from "./numbers.ts";
import { openPage, slicePage, tidy, trim, type Page, type Span } from "./page.ts";
import type { Paragraph } from "./paragraphs.ts";
import { correction, refuse, type Corrections, type Refusal } from "./result.ts";
import { Spans, type Meaning, type Piece } from "./spans.ts";
import type { Grammar } from "./tokens.ts";
import { warningsOf, type TraitFinder, type Warning } from "./warnings.ts";

/** How one game's blocks are written. */
export interface Dialect {
  grammar: Grammar;
  titles: Titles;
  facts?: FactPatterns;
  /** What the user may say that a piece of text is, beside the name or a note. */
  roles: readonly string[];
}

/** One creature's text, with its numbers, name and facts claimed. */
export interface Block {
  spans: Spans;
  numbers: Numbers;
  /** Where its numbers begin. */
  first: number;
  title: Title | null;
  /** The corrected name, or else the printed one. */
  name: string | undefined;
  facts: Partial<Record<string, string>>;
  story: string[];
  /** The pieces that the user gave a role. */
  assigned: (Span & { role: string; page: Page })[];
}

/** How a text was read, piece by piece. */
export interface Account {
  /** The creature's text without its markup. Positions count in this. */
  text: string;
  /** In order. Each word of `text` is in one of them. */
  spans: Piece[];
  warnings: Warning[];
  /** All that has no other place, a line to a piece. */
  prose: string;
  /** Its "Nome: texto" paragraphs, which are neither in `prose` nor warned about. */
  powers: Paragraph[];
  /** Other lines that could be the name. */
  otherNames: string[];
  /** `concept`, `kind` and `money`, and a game's own, as printed. */
  facts: Block["facts"];
  /** The paragraphs of an exported sheet's story. */
  story: string[];
}

const read = new WeakMap<Page, Map<Grammar, Numbers>>();

/** A page's numbers, leaving out an exported sheet's story. Detecting, splitting and parsing share one reading. */
export function numbersOf(page: Page, grammar: Grammar): Numbers {
  const known = read.get(page) ?? new Map<Grammar, Numbers>();
  const spans = new Spans(page);
  if (!known.has(grammar)) readStory(spans);
  const numbers = known.get(grammar) ?? readNumbers(spans.rest(), grammar);
  read.set(page, known.set(grammar, numbers));
  return numbers;
}

export interface Creature {
  page: Page;
  /** Found only where there are several. */
  name: string;
}

const NAME_LINE = /^(?:nome|name) ?: ?(.{0,100})/gim;

/** Cuts a page where each creature's name begins. */
export function creaturesOf(page: Page, { grammar, titles }: Dialect): Creature[] | Refusal {
  const { pairs, blocks, overflow } = numbersOf(page, grammar);
  if (overflow || blocks.length > MAX_CREATURES) return refuse({ code: "too-many" });
  if (!blocks.length) return [{ page, name: "" }];
  const spans = new Spans(page);
  for (const pair of pairs) spans.claim(pair, "field");
  const rest = spans.rest();
  const heads = blocks.map(({ start }, i) => findTitle(rest, start, titles, blocks[i - 1]?.end, 1));
  const starts = blocks.map(({ start }, i) => (i ? Math.min(start, heads[i]?.top ?? start) : 0));
  const cuts = new Map(starts.map((start, i) => [start, heads[i]?.name ?? ""]));
  // Where every name is labelled, one with too few numbers still begins a creature, which must not join the one above.
  if (blocks.length > 1 && heads.every((head) => head?.label)) {
    for (const { 1: name = "", index } of page.text.matchAll(NAME_LINE))
      if (index > (blocks[0]?.end ?? 0) && !cuts.has(index)) cuts.set(index, name);
  }
  for (const [i, { end }] of blocks.entries())
    for (const { start, name } of bareEntries(
      rest,
      { start: end, end: starts[i + 1] ?? rest.text.length },
      titles,
      blocks.length > 1,
    ))
      if (!cuts.has(start)) cuts.set(start, name);
  if (cuts.size > MAX_CREATURES) return refuse({ code: "too-many" });
  if (cuts.size < 2) return [{ page, name: "" }];
  return [...cuts]
    .sort(([a], [b]) => a - b)
    .map(([start, name], i, all) => {
      const own = trim(page.text, { start, end: all[i + 1]?.[0] ?? page.text.length }, " \n");
      return { page: slicePage(page, own.start, own.end), name };
    });
}

/** The text's one creature; of several, the one that `corrections.block` picks, counting from 0. */
export function pickCreature(input: unknown, dialect: Dialect, corrections?: Corrections): Page | Refusal {
  const page = openPage(input);
  const creatures = "ok" in page ? page : creaturesOf(page, dialect);
  if ("ok" in creatures) return creatures;
  const chosen = creatures[creatures.length > 1 ? Number(correction(corrections, "block")) : 0];
  return chosen?.page ?? refuse({ code: "several-blocks", field: "block", options: creatures.map(({ name }) => name) });
}

const MEANINGS: Record<string, Meaning> = { name: "name", note: "prose", attack: "attack" };

/** Claims the pieces named by corrections such as `"span.12.30": "attack"`. */
function readAssigned(spans: Spans, roles: readonly string[], corrections?: Corrections): Block["assigned"] {
  const assigned = Object.keys(corrections ?? {}).flatMap((key) => {
    const [start = 0, end = 0] = /^span\.(\d+)\.(\d+)$/.exec(key)?.slice(1).map(Number) ?? [];
    const role = correction(corrections, key) ?? "";
    const valid = start < end && end <= spans.page.text.length && ["name", "note", ...roles].includes(role);
    return valid ? [{ start, end, role, page: slicePage(spans.page, start, end) }] : [];
  });
  for (const piece of assigned) spans.claim(piece, MEANINGS[piece.role] ?? "trait");
  return assigned.sort((a, b) => a.start - b.start);
}

export function openBlock(page: Page, dialect: Dialect, corrections?: Corrections): Block | Refusal {
  const { grammar, titles } = dialect;
  const numbers = numbersOf(page, grammar);
  if (numbers.overflow) return refuse({ code: "too-many" });
  if (!numbers.pairs.some((pair) => grammar.core.includes(pair.field))) return refuse({ code: "unrecognised" });
  const first = numbers.pairs[0]?.start ?? 0;
  const spans = new Spans(page);
  const story = readStory(spans);
  for (const pair of numbers.pairs) spans.claim(pair, "field");
  const assigned = readAssigned(spans, dialect.roles, corrections);
  const title = findTitle(spans.rest(), first, titles);
  const chosen = assigned.findLast(({ role }) => role === "name");
  if (title && !chosen) {
    if (title.label) spans.claim(title.label, "heading");
    if (title.number) spans.claim(title.number, "heading");
    spans.claim(title, "name");
  }
  const name = correction(corrections, "name") ?? (chosen ? tidy(chosen.page.text) : title?.name);
  return { spans, numbers, first, title, name, facts: readFacts(spans, dialect.facts), story, assigned };
}

/** A table's heading, or the word that joins a list's last entries. */
const isGlue = (folded: string): boolean => /^(?:e|and|ou|or)$/.test(folded) || isHeading(folded);

/** Accounts for all that the game's readers left. `remarks` are further lines for the notes. */
export function closeBlock(
  block: Block,
  grammar: Grammar,
  { remarks = [], powers, findTraits }: { remarks?: string[]; powers: Paragraph[]; findTraits?: TraitFinder },
): Account {
  const { page } = block.spans;
  const { pieces, leftovers } = block.spans.close();
  for (const piece of leftovers) if (isGlue(page.folded.slice(piece.start, piece.end))) piece.meaning = "heading";
  const notes = [...leftovers.filter(({ meaning }) => meaning !== "heading"), ...block.assigned]
    .filter((piece) => !("role" in piece) || piece.role === "note")
    .sort((a, b) => a.start - b.start);
  // What the user has called a note needs no warning.
  const unsettled = pieces.filter(({ start }) => !block.assigned.some((piece) => piece.start === start));
  return {
    text: page.text,
    spans: pieces,
    warnings: warningsOf(page, unsettled, grammar, findTraits),
    prose: [...remarks, ...notes.map(({ start, end }) => page.text.slice(start, end))].join("\n"),
    powers,
    otherNames: block.title?.alternatives ?? [],
    facts: block.facts,
    story: block.story,
  };
}
