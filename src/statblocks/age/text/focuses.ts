/** Focuses, wherever a block puts them: in brackets, in a list, in a column or on a line below their ability. */
import { splitList } from "../../text/list.ts";
import { isHeading } from "../../text/name.ts";
import { tidy, fold, matchAt, type Span } from "../../text/page.ts";
import type { Pair } from "../../text/pairs.ts";
import { isWordy, isFurniture } from "../../text/prose.ts";
import type { Spans } from "../../text/spans.ts";
import { ABILITY_NAMES, GRAMMAR, TITLES, type Ability } from "./grammar.ts";

export interface Focus {
  name: string;
  /** Null for a focus listed by itself, as our variant's are. */
  ability: Ability | null;
  /** 2 for "Spears x2" or "Spears +3". */
  level: number;
}

/** The focuses in the brackets after an ability. */
export function focusesIn(text: string, ability: Ability | null): Focus[] {
  return text
    .slice(0, 2000)
    .split(/[,;/]/)
    .map(tidy)
    .map((printed) => {
      const name = tidy(printed.replace(/(?: ?\(?[x×] ?\d\)?| ?\(?\+\d\)?|\*)$/i, ""));
      return { name, ability, level: /[x×] ?2|\+3/i.test(printed.slice(name.length)) ? 2 : 1 };
    })
    .filter(({ name }) => /\p{L}/u.test(name) && !/^(?:nenhum|none)$/i.test(name))
    .filter(({ name }) => !ability || ABILITY_NAMES.at(fold(name), 0)?.key !== ability || name.length > 4);
}

/** A "Focos:" line, whose entries are "Arcos", "Destreza (Arcos)" or "Arcos (Destreza)". */
export function listedFocuses(entries: readonly string[]): Focus[] {
  const abilityOf = (word: string): Ability | null => {
    const found = ABILITY_NAMES.at(fold(word), 0);
    return found?.end === word.length ? found.key : null;
  };
  return entries.flatMap((entry) => {
    const [, outside = "", inside = ""] = /^([^()]+?) ?\(([^()]+)\)$/.exec(entry) ?? [];
    if (abilityOf(outside)) return focusesIn(inside, abilityOf(outside));
    return abilityOf(inside) ? focusesIn(outside, abilityOf(inside)) : focusesIn(entry, null);
  });
}

/** The words that follow an ability: in its row, or on the next line. */
const BESIDE = /[ |:-]*(\n{1,2})?(• )?([^\n¦|:]{2,160}?)[ |.]*(?=\n|¦|$)/y;

interface Cell extends Span {
  /** In the ability's row, on a line with a bullet, or on a plain line. */
  place: "row" | "bullet" | "line";
}

/** The cells and lines of names that follow a position. */
function cellsAfter(folded: string, from: number): Cell[] {
  const cells: Cell[] = [];
  for (let found; cells.length < 6 && (found = matchAt(BESIDE, folded, from)); from += found[0].length) {
    const [whole, below, bullet, words = ""] = found;
    const numbered = /\d/.test(words.replace(/[+x×] ?[23]/g, ""));
    if (
      numbered ||
      isHeading(words) ||
      isFurniture(words) ||
      TITLES.other.test(words) ||
      splitList(words).some(isWordy)
    )
      break;
    const start = from + whole.indexOf(words);
    cells.push({ start, end: start + words.length, place: bullet ? "bullet" : below ? "line" : "row" });
  }
  return cells;
}

/** Reads and claims the focuses that stand between one ability and the next, and after the last if they do so there. */
export function focusesBeside(spans: Spans, pairs: readonly Pair[]): Focus[] {
  const { text, folded } = spans.rest();
  const abilities = pairs.filter(({ field, layout }) => GRAMMAR.core.includes(field) && layout !== "table");
  const places = new Set<Cell["place"]>();
  return abilities.slice(0, 30).flatMap(({ field, end }, index) => {
    const next = abilities[index + 1];
    let cells = cellsAfter(folded, end);
    const from = cells.at(-1)?.end ?? end;
    if (next && /[a-z]/.test(folded.slice(from, Math.min(next.start, from + 200)))) return [];
    if (!next) {
      const inColumn = /^ ?\|/.test(folded.slice(end, end + 2));
      const fits = ({ place }: Cell, at: number): boolean =>
        place === "bullet" || (!at && (places.has(place) || (place === "row" && inColumn)));
      const stray = cells.findIndex((cell, at) => !fits(cell, at));
      if (stray >= 0) cells = cells.slice(0, stray);
    }
    return cells.flatMap((cell) => {
      places.add(cell.place);
      spans.claim(cell, "trait");
      // The cast: the core fields are the abilities.
      return focusesIn(text.slice(cell.start, cell.end), field as Ability);
    });
  });
}
