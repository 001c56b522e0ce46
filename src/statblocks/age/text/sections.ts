/** The labelled lists and the powers of an AGE block. */
import { readNames } from "../../text/list.ts";
import { matchAt, tidy, type Span } from "../../text/page.ts";
import { readParagraphs, type Paragraph } from "../../text/paragraphs.ts";
import type { Spans } from "../../text/spans.ts";
import { Vocabulary } from "../../text/vocabulary.ts";
import { SECTIONS, WORN_WORDS, type Section } from "./grammar.ts";

export interface Sections {
  favouredStunts: string[];
  talents: string[];
  spells: string[];
  /** With the weapons that have no numbers, and all of `worn`. */
  equipment: string[];
  /** What "Armadura:" and "Escudo:" name. */
  worn: Record<keyof typeof WORN_WORDS, string[]>;
  contacts: string[];
  threat: string | null;
}

export type Listed = Record<Exclude<Section, "powers"> | keyof typeof WORN_WORDS, string[]>;

const WORN = new Vocabulary(WORN_WORDS, "(?= ?: ?(?!(?:sim|nao|yes|no)\\b)[a-z])");
const LINE_START = /[^\s,;|•.)¦:-]/g;
const THREAT = /\s?[a-z][^\n¦,;.|()]{0,30}/y;
const WORDS_BELOW = /\s{0,2}(?:• )?[a-z][^\n:]*(?:\n|$)/y;
const MAX_LINES = 1000;

function headingAt(folded: string, start: number): (Span & { key: Section | keyof Listed }) | undefined {
  const section = SECTIONS.at(folded, folded.charAt(start) === "(" ? start + 1 : start) ?? WORN.at(folded, start);
  if (!section) return undefined;
  return { key: section.key, start, end: section.end + (matchAt(/ ?:/y, folded, section.end)?.[0].length ?? 0) };
}

function powersHeadingAt(folded: string, at: number): number | undefined {
  const heading = headingAt(folded, at);
  return heading?.key === "powers" ? heading.end : undefined;
}

function readLists(spans: Spans, first: number): Listed {
  const rest = spans.rest();
  const { text, folded } = rest;
  const listed: Listed = {
    ...{ focuses: [], stunts: [], talents: [], spells: [], contacts: [], threat: [] },
    ...{ equipment: [], attacks: [], armor: [], shields: [] },
  };
  const opensOther = (at: number): boolean => {
    const line = folded.slice(at, at + 60).replace(/^• /, "");
    return Boolean(SECTIONS.at(line, 0) ?? /^[^:.,;(\n]{2,50}\.?(?: \([^()]*\))?:/.test(line));
  };

  function readLine(start: number): number {
    const heading = headingAt(folded, start);
    if (!heading) return start + (matchAt(/[^\n¦]*/y, folded, start)?.[0].length ?? 0);
    const { key } = heading;
    if (key === "powers") return heading.end;
    if (key === "attacks" && !matchAt(WORDS_BELOW, folded, heading.end)) {
      spans.claim(heading, "heading");
      return heading.end;
    }
    if (key === "threat") {
      const end = heading.end + (matchAt(THREAT, folded, heading.end)?.[0].length ?? 0);
      if (end > heading.end) listed.threat.push(tidy(text.slice(heading.end, end)));
      spans.claim({ start, end }, "field");
      return end;
    }
    const { names, end } = readNames(spans, rest, heading, opensOther, key === "spells");
    listed[key].push(...names);
    return end;
  }

  let at = Math.max(0, first - 4000);
  for (let lines = 0, found; lines < MAX_LINES && (found = matchAt(LINE_START, folded, at)); lines++)
    at = Math.max(found.index + 1, readLine(found.index));
  return listed;
}

/** Reads and claims them. `first` is where the numbers begin: a labelled line above it is no power. */
export function readSections(spans: Spans, first: number): { listed: Listed; powers: Paragraph[] } {
  const listed = readLists(spans, first);
  const opensList = (folded: string, at: number): boolean => Boolean(SECTIONS.at(folded, at));
  return { listed, powers: readParagraphs(spans, first, opensList, powersHeadingAt) };
}
