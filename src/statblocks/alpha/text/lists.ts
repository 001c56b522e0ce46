/** Finds the lists of a 3D&T block, with or without headings, and claims them. */
import { readNames } from "../../text/list.ts";
import { matchAt, tidy, type Page, type Span } from "../../text/page.ts";
import { ABOUT, isClause, LABEL_ONLY, isSentence, isWordy, isFurniture } from "../../text/prose.ts";
import { TAKEN, type Spans } from "../../text/spans.ts";
import { TRAIT_NAMES } from "./grammar.ts";
import { readItem, headingAt, sourceOf, type Source, type Entry } from "./items.ts";
import { isList, kindOf, traitsOf, isEmpty, type Trait, type List } from "./trait.ts";

export interface Lists {
  /** In text order, with the kits. */
  traits: Trait[];
  /** The entries of "Kit:" lines, as printed. */
  kit: string[];
  spells: string[];
  equipment: string[];
  /** The words after "Escala" and "Pontos". */
  fields: { scale?: string; points?: string };
  /** There were more entries than any creature has, and reading stopped. */
  overflow: boolean;
}

const SEPARATORS = /(?:[ \n,;.|•/:¦-]+|(?:e|and|&)(?=\s))*/y;
const FIELD = /\s?(?:[^\n;.|(¦]|\([^()]{0,200}\)){0,200}/y;
const FIELD_VALUES = { points: /\d/, scale: /ningen|sugoi|kiodai|kami|\b(?:n|s|k[ia]?)\b/ };
const QUOTATION = /\s{1,2}["“«]/y;
const MAX_ITEMS = 300;
const MAX_STEPS = 1200;

const isProse = (item: Entry): boolean =>
  !item.known &&
  (item.name.length > 60 || item.name.split(" ").length > (item.details.length || item.cost !== null ? 8 : 5));
const skip = (folded: string, at: number): number => (matchAt(SEPARATORS, folded, at), SEPARATORS.lastIndex);

/** The entries up to a full stop, a semicolon, a heading, or a line end that no comma or "e" bridges. */
function readGroup(source: Source, start: number, inline: boolean): Entry[] {
  const { text, folded } = source;
  const items: Entry[] = [];
  for (let at = start; ;) {
    const item = readItem(source, at, inline);
    items.push(item);
    at = skip(folded, item.end);
    const gap = folded.slice(item.end, at);
    if (at >= text.length || items.length > MAX_ITEMS || at - start > 20 * MAX_ITEMS) return items;
    if (isProse(item) || headingAt(folded, at) || (item.explained && item.text)) return items;
    if (/[.;¦]/.test(gap) || (gap.includes("\n") && !/[,e&]|and/.test(gap))) return items;
  }
}

/** Every entry of a piece that the user says is a list. */
export function entriesIn(page: Page): Entry[] {
  const [source, items] = [sourceOf(page), [] as Entry[]];
  for (let at = skip(page.folded, 0); at < page.text.length && items.length < MAX_ITEMS;) {
    items.push(...readGroup(source, at, true));
    at = skip(page.folded, items.at(-1)?.end ?? Infinity);
  }
  return items;
}

/** Where the reader is: under which heading, and what came before. */
interface Place {
  list: List | null;
  /** The heading has a line to itself, and so has each entry. */
  vertical?: boolean;
  fresh?: boolean;
  /** Blank lines part the entries, so one does not end the list. */
  doubleSpaced?: boolean;
  /** The heading is one of powers, so paragraphs and clauses stand among the traits. */
  powers?: boolean;
  /** Prose has begun, so a trait's name alone no longer makes a list. */
  closed?: boolean;
}

class Reader {
  readonly lists: Lists = { traits: [], kit: [], spells: [], equipment: [], fields: {}, overflow: false };
  readonly #spans: Spans;
  readonly #source: Source;
  readonly #first: number;
  #place: Place = { list: null, closed: true };
  #steps = 0;
  /** The last line whose end was looked for, since a long one holds many entries. */
  readonly #line: Span = { start: 0, end: -1 };

  constructor(spans: Spans, first: number) {
    this.#spans = spans;
    this.#source = sourceOf(spans.rest());
    this.#first = first;
  }

  read(): Lists {
    const { text, folded } = this.#source;
    const { lists } = this;
    // What lies further below the numbers than this is no list of theirs.
    for (let end = Math.max(0, this.#first - 4000), at; this.#steps++ < MAX_STEPS;) {
      if ((at = skip(folded, end)) >= text.length) break;
      if (lists.traits.length > MAX_ITEMS)
        return { ...lists, traits: lists.traits.slice(0, MAX_ITEMS), overflow: true };
      if (end <= this.#first && at > this.#first) this.#place = { list: null };
      const gap = folded.slice(end, at);
      end = Math.max(at + 1, this.#heading(at) ?? this.#entries(at, gap.slice(gap.lastIndexOf(TAKEN) + 1)));
    }
    return lists;
  }

  /** Where the line at a position ends, or is cut by something claimed. */
  #stop(at: number): number {
    const line = this.#line;
    if (at < line.start || at > line.end)
      Object.assign(line, { start: at, end: at + (matchAt(/[^\n¦]*/y, this.#source.folded, at)?.[0].length ?? 0) });
    return line.end;
  }

  #heading(at: number): number | undefined {
    const { text, folded } = this.#source;
    const heading = headingAt(folded, at);
    if (!heading) return undefined;
    const { section } = heading;
    const span = { start: at, end: heading.end };
    const powers = section === "powers";
    if (powers && !TRAIT_NAMES.at(folded, skip(folded, span.end))) {
      this.#place = { list: null, closed: this.#place.closed };
      return span.end;
    }
    if (powers || isList(section)) {
      const vertical = /^ ?(?:\n|$)/.test(folded.slice(span.end, span.end + 2));
      this.#spans.claim(span, "heading");
      this.#place = { list: powers ? "mixed" : section, vertical, fresh: true, powers };
      return span.end;
    }
    if (section === "scale" || section === "points") {
      const end = span.end + (matchAt(FIELD, text, span.end)?.[0].length ?? 0);
      if (!FIELD_VALUES[section].test(folded.slice(span.end, end))) return span.end;
      this.lists.fields[section] = tidy(text.slice(span.end, end));
      this.#spans.claim({ start: at, end }, "field");
      this.#place = { list: null, closed: this.#place.closed };
      return end;
    }
    this.#place = { list: null, closed: true };
    if (section === "other") return Math.max(span.end, this.#stop(at));
    const opensOther = (from: number): boolean => Boolean(headingAt(folded, skip(folded, from)));
    const { names, end } = readNames(this.#spans, this.#source, span, opensOther, section === "spells");
    this.lists[section].push(...names);
    return end;
  }

  /** A trait's name alone on a line may be the title of the next article. */
  #isTitle([item, other]: Entry[], gap: string): boolean {
    const { folded } = this.#source;
    if (!item || other || this.#place.list || !gap.includes("\n") || /[,;•]/.test(gap)) return false;
    if (item.details.length || item.cost !== null || item.level || !/^\n?$/.test(folded.charAt(item.end))) return false;
    if (matchAt(QUOTATION, folded, item.end)) return true;
    const next = skip(folded, item.end);
    const runIn = /: ?$/.test(folded.slice(Math.max(0, this.#first - 2), this.#first));
    const beforeProse = isSentence(this.#source.text.slice(next, this.#stop(next)));
    return (runIn || gap.includes("\n\n")) && (beforeProse || (runIn && kindOf(item) === "unique"));
  }

  /** Whether the groups that follow in the same sentence hold a known trait. */
  #leadsToKnown(end: number): boolean {
    const { folded } = this.#source;
    for (let groups = 0; groups < 3 && matchAt(/ ?;\s?(?=\S)/y, folded, end); groups++) {
      const items = readGroup(this.#source, skip(folded, end), true);
      this.#steps += items.length;
      if (items.some(isProse)) return false;
      if (items.some(({ known }) => known)) return true;
      end = items.at(-1)?.end ?? 0;
    }
    return false;
  }

  /** `gap` is what separates the items from the words or numbers before them. */
  #belongs(items: Entry[], gap: string): boolean {
    const place = this.#place;
    const { folded } = this.#source;
    const [first, end] = [items[0] as Entry, items.at(-1)?.end ?? 0];
    const known = items.filter((item) => item.known).length;
    const sameLine = !gap.includes("\n") || /[,;] ?\n{1,2}$/.test(gap);
    const goesOn = sameLine && !gap.includes(".");
    if (place.powers && !first.known && (first.explained || isWordy(first.name) || isClause(first.name))) return false;
    if (place.list && (place.fresh ? !place.vertical : goesOn)) return true;
    const label = folded.slice(first.start, first.start + 40);
    if (!first.known && (ABOUT.test(label) || LABEL_ONLY.test(label) || /^[^:]{2,30}: ?\d{1,6}(?:\n|$)/.test(label)))
      return false;
    const repeated = this.lists.traits.some((trait) => trait.name === first.name && !first.details.length);
    // "Halfling (1): …" is a trait wherever it stands, while "Bafo (2 PM): …" is a power.
    if (first.explained && first.cost !== null && !isProse(first)) return !repeated;
    if (place.closed || (isProse(first) && !gap.includes("•")) || this.#isTitle(items, gap)) return false;
    if (place.vertical) {
      if (first.known || place.fresh || gap.includes("•") || first.cost !== null || !gap.includes("\n\n")) return true;
      return !first.explained && Boolean(place.doubleSpaced || TRAIT_NAMES.at(folded, skip(folded, end)));
    }
    if (first.explained && (!first.known || this.lists.traits.some(({ name }) => name === first.name))) return false;
    if (items.some(isProse)) return known > 1;
    if (first.known || known * 2 >= items.length || this.#leadsToKnown(end)) return true;
    return (goesOn || known > 0) && !items.some((item) => !item.known && isWordy(item.name));
  }

  #take(items: Entry[]): void {
    const { text, folded } = this.#source;
    const [place, { traits, kit }] = [this.#place, this.lists];
    const end = items.at(-1)?.end ?? 0;
    traits.push(...traitsOf(items, place.list, traits, folded.charAt(end) === ";"));
    for (const item of items) {
      const none = isEmpty(item);
      this.#spans.claim(item, none ? "heading" : "trait");
      if (place.list === "kit" && !none) kit.push(tidy(text.slice(item.start, item.end)));
    }
    const closed = end < this.#first;
    const single = place.list === "unique" || (place.list === "kit" && !place.vertical && folded.charAt(end) !== ";");
    const vertical = place.vertical && !(items.length > 1 && text.charAt(end) === ".");
    this.#place = single ? { list: null, closed } : { ...place, vertical, fresh: false };
  }

  /** Reads the entries at a position, or passes over the line if it has none. Gives where that ends. */
  #entries(at: number, gap: string): number {
    const { text, folded } = this.#source;
    const [place, stop] = [this.#place, this.#stop(at)];
    const line = folded.slice(at, Math.min(stop, at + 200));
    if (gap.includes("\n") && isFurniture(line)) return stop;
    // A heading on its own line may still be followed by a run-in list.
    if (place.fresh && place.vertical && /^[^:([>]{0,80}(?:,| e$)/.test(line)) place.vertical = false;
    const inline = !place.vertical || (/ e /.test(line.slice(0, 60)) && !/:|>>/.test(line));
    const priced = /^[^:>]{2,80}\d[^:>]{0,30}(?::|>>)/.test(line);
    const items = place.closed && !priced ? [] : readGroup(this.#source, at, inline);
    const [first, end] = [items[0], items.at(-1)?.end ?? at];
    this.#steps += items.length + (end - at) / 20;
    if (place.fresh) place.doubleSpaced = gap.includes("\n\n");
    if (text.charAt(end) === ".") place.doubleSpaced = false;

    const kit = this.lists.traits.at(-1);
    if (kit?.list === "kit" && !place.list && first?.explained && !first.known && gap.includes("•")) {
      kit.text = `${kit.text}\n${tidy(text.slice(at, end))}`.trim();
      this.#spans.claim({ start: at, end }, "trait");
      return end;
    }
    if (first && this.#belongs(items, gap)) {
      if (place.list && !place.fresh && !place.vertical && /\n\n/.test(gap) && !/[,;]/.test(gap)) place.list = null;
      this.#take(items);
      return end;
    }
    if (place.powers && first) return first.explained ? stop : end;
    // A short labelled line ("Idade: 30") between the numbers and the lists does not end them.
    this.#place = { list: null, closed: place.closed || this.lists.traits.length > 0 || stop - at > 30 };
    return stop;
  }
}

/** `first` is where the block's numbers begin. */
export const readLists = (spans: Spans, first: number): Lists => new Reader(spans, first).read();
