import { stableId } from "#engine/json.ts";
import { valueAt } from "#host/foundry/documents.ts";
import { summaryOf } from "#features/powers/summary.ts";
import { patch } from "#ui/sheets/patch.ts";
import { render } from "#host/templates.ts";
import { fold, typeLabel, t, plural } from "#host/text.ts";
import type { Builder } from "./builder.ts";
import { searchableText, type Entry } from "./catalogue.ts";
import { draftOfEntry, isSated, isRemovable, isWithinReach, type Standing } from "./standing.ts";

/** How many rows are drawn at first, and with each "more". */
const PAGE = 20;

/** Safari has no `requestIdleCallback`. */
const whenIdle = (work: () => void): unknown => (window.requestIdleCallback ?? setTimeout)(work);

/** A compendium's entries serve from one opening to the next. */
const facetsByEntry = new WeakMap<Entry, string[]>();

/** A description as plain text, without its secrets. A template's content runs and loads nothing. */
function plainText(html: unknown): string {
  const { content } = Object.assign(document.createElement("template"), { innerHTML: String(html ?? "") });
  for (const hidden of content.querySelectorAll(".secret, script, style")) hidden.remove();
  for (const part of content.querySelectorAll("p, li, br")) part.after(" ");
  return (content.textContent ?? "").replace(/@\w+\[[^\]]*\]\{([^}]*)\}/g, "$1").trim();
}

/** What a row shows to any character. */
interface Face {
  uuid: string;
  id: string;
  name: string;
  img: string | null;
  tags: string[];
  text: string;
}

/** The searchable list of the picker and of the builder's steps. Its window handles `data-do="take"`. */
export class Shelf {
  private entries: Entry[];
  private facets = new Set<string>();
  private faces = new Map<Entry, Face>();
  private filters = { query: "", type: "", facet: "", reach: false };
  private limit = PAGE;
  /** The entries whose rules have been asked for. Wording them takes time. */
  private unfolded = new Set<Entry>();
  private shown: Entry[] = [];
  private judge?: (entry: Entry) => Standing;
  private drawing = 0;

  /** With `toggles`, the button of what is owned takes it away again. */
  constructor(
    private id: string,
    catalogue: readonly Entry[],
    readonly types: readonly string[],
    private builder: Builder,
    private toggles = false,
  ) {
    this.entries = types.flatMap((type) => catalogue.filter(({ source }) => source.type === type));
    const facetsOf = builder.facets(catalogue.map(({ source }) => source));
    // The window does not wait for what only a search needs.
    whenIdle(() => this.entries.forEach(searchableText));
    for (const entry of this.entries) {
      if (!facetsByEntry.has(entry))
        facetsByEntry.set(entry, [...facetsOf(entry.source), entry.origin].filter(Boolean));
      for (const facet of facetsByEntry.get(entry) ?? []) this.facets.add(facet);
    }
  }

  get all(): readonly Entry[] {
    return this.entries;
  }

  entryAt(element: HTMLElement): Entry | undefined {
    const uuid = element.dataset.entry;
    return this.entries.find((entry) => entry.uuid === uuid);
  }

  /** What the filters let through: names that start with the search, names that hold it, and then descriptions. */
  private matches(): Entry[] {
    const { query, type, facet } = this.filters;
    const wanted = fold(query).trim();
    const words = wanted.split(/\s+/);
    const ranks: [Entry[], Entry[], Entry[]] = [[], [], []];
    for (const entry of this.entries) {
      if ((type && entry.source.type !== type) || (facet && !facetsByEntry.get(entry)?.includes(facet))) continue;
      if (entry.name.startsWith(wanted)) ranks[0].push(entry);
      else if (words.every((word) => entry.name.includes(word))) ranks[1].push(entry);
      else if (words.every((word) => entry.name.includes(word) || searchableText(entry).includes(word)))
        ranks[2].push(entry);
    }
    return ranks.flat();
  }

  private face(entry: Entry): Face {
    let face = this.faces.get(entry);
    if (face) return face;
    const { uuid, source } = entry;
    const item = draftOfEntry(entry);
    const kind = this.types.length > 1 ? typeLabel("Item", source.type) : "";
    face = {
      uuid,
      id: `${this.id}-${stableId(uuid)}`,
      name: source.name,
      img: item.img,
      tags: [...new Set([kind, ...this.builder.tags(item), entry.origin].filter(Boolean))],
      text: plainText(source.system.description),
    };
    this.faces.set(entry, face);
    return face;
  }

  private row(entry: Entry, standing: Standing): object {
    const { owned, price, dear, caution } = standing;
    const sated = isSated(standing);
    const removes = Boolean(sated && owned && this.toggles && isRemovable(owned));
    const verb = removes ? "Remove" : sated ? "Has" : "Add";
    const face = this.face(entry);
    const reason = sated ? "" : standing.objection || caution;
    const showsRules = this.unfolded.has(entry) || !face.text;
    const rules = showsRules ? summaryOf(entry.source, valueAt(draftOfEntry(entry), "system.rules")) : [];
    const [line, ...details] = [reason, face.text, ...rules].filter(Boolean);
    return {
      ...face,
      line,
      details,
      price,
      sated,
      owned: Boolean(owned),
      dear: dear && !sated,
      barred: !sated && Boolean(standing.objection),
      reason,
      inert: sated && !removes,
      icon: removes ? "xmark" : sated ? "check" : "plus",
      label: t(`Picker.${verb}`, { name: entry.source.name }),
    };
  }

  private results(): Promise<string> {
    const { judge, filters, limit, id } = this;
    const matches = this.matches();
    const found: Entry[] = [];
    // Judging takes time, so it stops once the page is full.
    for (const entry of matches) {
      if (found.length > limit) break;
      if (!filters.reach || (judge && isWithinReach(judge(entry)))) found.push(entry);
    }
    const more = found.length > limit;
    this.shown = found.slice(0, limit);
    const total = filters.reach ? found.length : matches.length;
    return render("core/shelf-results", {
      id,
      more,
      count: filters.reach && more ? t("Picker.Many", { count: limit }) : plural("Picker.Count", total),
      rows: judge && this.shown.map((entry) => this.row(entry, judge(entry))),
    });
  }

  /** The filters and the list, as some character stands now. */
  async html(judge: (entry: Entry) => Standing): Promise<string> {
    this.judge = judge;
    const { id, types, filters } = this;
    const facets = [...this.facets].sort(new Intl.Collator(t("Locale")).compare);
    const kinds = [
      { value: "", label: t("Picker.All") },
      ...types.map((value) => ({ value, label: typeLabel("Item", value) })),
    ];
    const results = await this.results();
    return render("core/shelf", {
      ...filters,
      id,
      results,
      kinds: types.length > 1 && kinds.map((one) => ({ ...one, chosen: one.value === filters.type })),
      facets: facets.map((name) => ({ name, chosen: name === filters.facet })),
    });
  }

  /** Draws the list alone, which is all that a filter changes. */
  private async redraw(frame: HTMLElement): Promise<void> {
    const drawing = ++this.drawing;
    const { content } = Object.assign(document.createElement("template"), { innerHTML: await this.results() });
    const [live, fresh] = [frame.querySelector(`#${this.id}-results`), content.firstElementChild];
    const focused = live?.querySelector(":focus");
    if (live && fresh && drawing === this.drawing) patch(live, fresh, focused ? [focused] : []);
  }

  /** For an `input` event of a control with `data-filter`. */
  filter(frame: HTMLElement, { dataset, type, value, checked }: HTMLInputElement): Promise<void> {
    Object.assign(this.filters, { [dataset.filter ?? ""]: type === "checkbox" ? checked : value });
    this.limit = PAGE;
    return this.redraw(frame);
  }

  /** For a `toggle` event of a row. */
  async unfold(frame: HTMLElement, row: HTMLElement): Promise<void> {
    const entry = this.entryAt(row);
    if (!entry || this.unfolded.has(entry)) return;
    this.unfolded.add(entry);
    await this.redraw(frame);
  }

  /** Shows another page, and moves the keyboard to its first row. */
  async more(frame: HTMLElement): Promise<void> {
    const first = this.limit;
    this.limit += PAGE;
    await this.redraw(frame);
    frame.querySelectorAll<HTMLElement>("[data-do=take]")[first]?.focus();
  }

  /** ↑ and ↓ walk the list from the search box, and Enter there takes the first match. Gives whether the key was used. */
  key(frame: HTMLElement, { key, target }: KeyboardEvent): boolean {
    const stops = [...frame.querySelectorAll<HTMLElement>("[data-filter=query], [data-do=take]")];
    const at = stops.indexOf(target as HTMLElement);
    const step = { ArrowUp: -1, ArrowDown: 1 }[key];
    if (step && at >= 0) stops[at + step]?.focus();
    else if (key === "Enter" && at === 0) {
      const [first] = this.filters.query.trim() ? this.shown : [];
      if (first && this.judge && !isSated(this.judge(first))) stops[1]?.click();
      (target as HTMLInputElement).select();
    } else return false;
    return true;
  }
}
