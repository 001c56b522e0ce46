/** The labelled lists and the powers of an AGE block. */
import { readNames } from "../../text/list.ts";
import { lineEnd, matchAt, tidy } from "../../text/page.ts";
import { isFurniture, ABOUT } from "../../text/prose.ts";
import { TAKEN, type Spans } from "../../text/spans.ts";
import { Vocabulary } from "../../text/vocabulary.ts";
import { SECTION_WORDS, type Section } from "./grammar.ts";

export interface Sections {
  favouredStunts: string[];
  talents: string[];
  spells: string[];
  equipment: string[];
  threat: string | null;
  /** Paragraphs that open with a name and a colon. */
  powers: { name: string; text: string }[];
}

export type Listed = Record<Exclude<Section, "attacks" | "powers">, string[]>;

const SECTIONS = new Vocabulary<Section>(SECTION_WORDS, "(?= ?:|\\n|$)");
const LINE_START = /[^\s,;|•.)¦:-]/g;
const POWER = /([^:.,;¦\n]{2,50}): ?/y;
const THREAT = /\s?[a-z][^\n¦,;.|()]{0,30}/y;
const MAX_LINES = 1000;
const MAX_POWER = 4000;

/** Where a power's text ends: at a blank line, or at a line with a label of its own. */
function powerEnd(folded: string, from: number): number {
  const text = folded.slice(from, from + MAX_POWER).split(TAKEN, 1)[0] ?? "";
  let end = lineEnd(text, 0);
  for (let next; (next = text.slice(end + 1, lineEnd(text, end + 1))); end += next.length + 1)
    if (/^•|^[^:.,;]{2,50}:/.test(next) || SECTIONS.at(next, 0) || isFurniture(next)) break;
  return from + end;
}

/** Reads and claims them. `first` is where the numbers begin: a labelled line above it is no power. */
export function readSections(spans: Spans, first: number): { listed: Listed; powers: Sections["powers"] } {
  const rest = spans.rest();
  const { text, folded } = rest;
  const listed: Listed = { focuses: [], stunts: [], talents: [], spells: [], equipment: [], threat: [] };
  const powers: Sections["powers"] = [];
  const opensOther = (at: number): boolean => {
    const line = folded.slice(at, at + 60).replace(/^• /, "");
    return Boolean(SECTIONS.at(line, 0) ?? /^[^:.,;(\n]{2,50}:/.test(line));
  };

  function readLine(start: number): number {
    const section = SECTIONS.at(folded, folded.charAt(start) === "(" ? start + 1 : start);
    if (section) {
      const { key } = section;
      const heading = { start, end: section.end + (matchAt(/ ?:/y, folded, section.end)?.[0].length ?? 0) };
      if (key === "powers" || key === "attacks") return (spans.claim(heading, "heading"), heading.end);
      if (key === "threat") {
        const end = heading.end + (matchAt(THREAT, folded, heading.end)?.[0].length ?? 0);
        if (end > heading.end) listed.threat.push(tidy(text.slice(heading.end, end)));
        return (spans.claim({ start, end }, "field"), end);
      }
      const { names, end } = readNames(spans, rest, heading, opensOther, key === "spells");
      listed[key].push(...names);
      return end;
    }
    const line = matchAt(/[^\n¦]*/y, folded, start)?.[0] ?? "";
    const power = start > first && !ABOUT.test(line) && !isFurniture(line) && matchAt(POWER, text, start);
    if (!power) return start + line.length;
    const [from, end] = [start + power[0].length, powerEnd(folded, start + power[0].length)];
    powers.push({ name: tidy(power[1] ?? ""), text: tidy(text.slice(from, end)) });
    spans.claim({ start, end }, "prose");
    return end;
  }

  let at = Math.max(0, first - 4000);
  for (let lines = 0, found; lines < MAX_LINES && (found = matchAt(LINE_START, folded, at)); lines++)
    at = Math.max(found.index + 1, readLine(found.index));
  return { listed, powers };
}
