import { isFurniture } from "../../text/name.ts";
import { bracketEnds, fold, lineEnd, matchAt, tidy, type Page } from "../../text/page.ts";
import { TRAITS, type TraitKind } from "./catalogue.ts";
import { TRAIT_NAMES, type Section } from "./grammar.ts";
import { headingAt, readItem, type Item, type Source } from "./items.ts";

export type List = "advantages" | "disadvantages" | "skills" | "unique" | "mixed";

export interface Trait {
  name: string;
  /** It is in the catalogue. */
  known: boolean;
  /** The catalogue's kind; for an unknown trait, that of its heading or its neighbours, if they tell. */
  kind: TraitKind | null;
  /** The heading that it stood under, if any. */
  list: List | null;
  detail: string;
  /** As printed, or null. */
  level: number | null;
  cost: number | null;
}

export interface Lists {
  traits: Trait[];
  /** The text under the headings that hold no traits. */
  fields: Partial<Record<Section, string>>;
  /** The lines that are neither. */
  prose: string[];
  /** There were more entries than any creature has, and reading stopped. */
  overflow: boolean;
}

const KINDS = new Map(TRAITS.map((trait) => [trait.name, trait.kind]));
const KIND_OF_LIST = {
  advantages: "advantage",
  disadvantages: "disadvantage",
  skills: "skill",
  unique: "unique",
  mixed: null,
} as const;
const NONE = /^(?:nenhuma?|nada|nao (?:tem|possui|ha)|sem (?:vantagens|desvantagens|pericias)|none|n\/a|[^a-z]*)$/;
const SEPARATORS = /(?:[ \n,;.|•/:-]|(?:e|and|&)(?=\s))*/y;
const MAX_ITEMS = 300;
const MAX_STEPS = 1500;

const isList = (section: string): section is List => section in KIND_OF_LIST;
const isWordy = (item: Item): boolean => !item.known && (item.name.length > 60 || item.name.split(" ").length > 5);
const skip = (folded: string, at: number): number => (matchAt(SEPARATORS, folded, at), SEPARATORS.lastIndex);

/** The entries up to a full stop, a semicolon, a heading, or a line end that no comma or "e" bridges. */
function readGroup(source: Source, start: number, inline: boolean): Item[] {
  const items: Item[] = [];
  for (let at = start; ;) {
    const item = readItem(source, at, inline);
    items.push(item);
    at = skip(source.folded, item.end);
    const gap = source.folded.slice(item.end, at);
    if (
      at >= source.text.length ||
      items.length > MAX_ITEMS ||
      at - start > 20 * MAX_ITEMS ||
      isWordy(item) ||
      headingAt(source.folded, at)
    )
      return items;
    if (/[.;]/.test(gap) || (gap.includes("\n") && !/[,e&]|and/.test(gap))) return items;
  }
}

function traitsOf(items: Item[], list: List | null): Trait[] {
  const kinds = new Set(items.flatMap((item) => (item.known && KINDS.get(item.name)) || []));
  const [only = null] = kinds.size === 1 && !kinds.has("unique") && list === null ? kinds : [];
  return items
    .filter((item) => item.known || !NONE.test(fold(item.name)))
    .map(({ name, known, details, level, cost }) => {
      const byCost = cost ? (cost < 0 ? "disadvantage" : "advantage") : null;
      const kind = (known && KINDS.get(name)) || (list && KIND_OF_LIST[list]) || byCost || only;
      return { name, known, kind, list, detail: details.join("; "), level, cost };
    });
}

/** Where the reader is: under which heading, and what came before. */
interface Place {
  list: List | null;
  /** The heading has a line to itself, and so has each entry. */
  vertical: boolean;
  fresh: boolean;
  /** Blank lines part the entries, so one does not end the list. */
  airy?: boolean;
  /** Prose has begun, so a trait's name alone no longer makes a list. */
  closed: boolean;
}

function belongs(items: Item[], gap: string, place: Place, seen: Trait[], beforeEntry: boolean): boolean {
  const first = items[0] as Item;
  const known = items.filter((item) => item.known).length;
  const sameLine = !gap.includes("\n") || (/[,;] ?\n$/.test(gap.slice(-3)) && !/;;\n$/.test(gap.slice(-3)));
  if (place.list && (place.fresh ? !place.vertical : sameLine && !gap.includes("."))) return true;
  if (place.closed || (isWordy(first) && !gap.includes("•"))) return false;
  if (place.vertical)
    return (
      first.known ||
      place.fresh ||
      gap.includes("•") ||
      first.cost !== null ||
      !gap.includes("\n\n") ||
      (!first.explained && (beforeEntry || !!place.airy))
    );
  if (first.explained && (!first.known || seen.some((trait) => trait.name === first.name))) return false;
  if (items.some(isWordy)) return known > 1;
  return first.known || known * 2 >= items.length || (sameLine && !gap.includes("."));
}

/** Reads the traits and the prose of a page whose numbers, which began at `from`, are blanked out. */
export function readLists(page: Page, top: number, from: number): Lists {
  const source = { ...page, brackets: bracketEnds(page.text) };
  const { text, folded } = page;
  const lists: Lists = { traits: [], fields: {}, prose: [], overflow: false };
  let place: Place = { list: null, vertical: false, fresh: false, closed: true };
  let field: Section | null = null;
  let end = top;
  let at = skip(folded, top);
  for (let steps = 0; at < text.length; at = skip(folded, end), steps++) {
    if (lists.traits.length > MAX_ITEMS) return { ...lists, traits: lists.traits.slice(0, MAX_ITEMS), overflow: true };
    // What lies this far below the numbers is no list of theirs.
    if (steps > MAX_STEPS) return { ...lists, prose: [...lists.prose, text.slice(at)] };
    const gap = folded.slice(end, at);
    if (end <= from && at > from) [place, field] = [{ list: null, vertical: false, fresh: false, closed: false }, null];
    const heading = headingAt(folded, at);
    const stop = at < from ? Math.min(from, lineEnd(text, at)) : lineEnd(text, at);
    if (heading) {
      const { section } = heading;
      const vertical = /^ ?(?:\n|$)/.test(folded.slice(heading.end, heading.end + 2));
      end = heading.end;
      field = null;
      if (isList(section)) place = { list: section, vertical, fresh: true, closed: false };
      else if (section === "scale" || section === "points" || section === "kit") {
        end += /^\s?(?:[^\n;.|(]|\([^()]{0,200}\)){0,200}/.exec(text.slice(end, end + 400))?.[0].length ?? 0;
        lists.fields[section] = tidy(text.slice(heading.end, end));
        place = { ...place, list: null, vertical: false };
      } else {
        place = { list: null, vertical: false, fresh: false, closed: true };
        if (section !== "other") field = section;
        else lists.prose.push(text.slice(at, (end = Math.max(end, stop))));
      }
      continue;
    }
    const line = folded.slice(at, Math.min(stop, at + 200));
    if (gap.includes("\n") && isFurniture(line)) {
      end = Math.max(stop, at + 1);
      continue;
    }
    // A heading on its own line may still be followed by a run-in list.
    if (place.fresh && place.vertical && /^[^:([]{0,80}(?:,| e$)/.test(line)) place.vertical = false;
    const items = place.closed
      ? []
      : readGroup(source, at, !place.vertical || (/ e /.test(line.slice(0, 60)) && !line.includes(":")));
    const last = items.at(-1)?.end ?? at;
    steps += items.length + (last - at) / 20;
    if (place.fresh) place.airy = gap.includes("\n\n");
    if (text.charAt(last) === ".") place.airy = false;
    if (items.length && belongs(items, gap, place, lists.traits, !!TRAIT_NAMES.at(folded, skip(folded, last)))) {
      lists.traits.push(...traitsOf(items, place.list));
      end = last;
      if (items.length > 1 && text.charAt(end) === ".") place.vertical = false;
      place =
        place.list === "unique"
          ? { ...place, list: null, vertical: false, fresh: false, closed: at < from }
          : { ...place, fresh: false };
      continue;
    }
    end = Math.max(stop, at + 1);
    const words = tidy(text.slice(at, end));
    if (field && lists.fields[field] && gap.includes("\n\n")) field = null;
    if (field) lists.fields[field] = lists.fields[field] ? `${lists.fields[field]}\n${words}` : words;
    else if (at > from) lists.prose.push(words);
    // A short labelled line ("Idade: 30") between the numbers and the lists does not end them.
    place = {
      list: null,
      vertical: false,
      fresh: false,
      closed: place.closed || lists.traits.length > 0 || words.length > 30,
    };
  }
  return lists;
}
