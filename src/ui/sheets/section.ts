import type { Derived } from "#host/data/character.ts";
import { ItemModel } from "#host/data/item.ts";
import { fieldViews, type Field } from "#ui/forms/field.ts";
import { withGrantedRows } from "#features/grants/rows.ts";
import { rowPowers } from "#features/powers/buttons.ts";
import { summaryOf } from "#features/powers/summary.ts";
import { enrich, render } from "#host/templates.ts";
import { describeTerms } from "#host/terms.ts";
import { t, typeLabel } from "#host/text.ts";

/** A sheet shows the tabs that have something in them. "header" and "top" stand above the tabs. */
export const TABS = ["main", "combat", "magic", "gear", "status", "biography"] as const;

export interface SheetView {
  actor: Actor;
  /** The sheet's element id, for making other ids unique. */
  id: string;
  /** Whether this user may change the actor, and so roll for it. */
  editable: boolean;
  editing: boolean;
}

export interface SheetClick {
  actor: Actor;
  /** The item of the row that was clicked, if any. */
  item: Item | undefined;
  data: DOMStringMap;
  event: Event;
}

/** One block of an actor's sheet. */
export interface Section {
  /** An NPC's sheet is a single stat block: all but its biography lands in the main tab, in the order of the tabs. */
  tab: "header" | "top" | (typeof TABS)[number];
  order: number;
  /** The party's stash shows only the sections that say so. */
  inStash?: boolean;
  /** Its HTML, or "" to leave it out. */
  render(view: SheetView): Promise<string> | string;
  /** What `data-action="run" data-run="<name>"` does. Names are shared by all the sections of a ruleset. */
  actions?: Record<string, (click: SheetClick) => unknown>;
}

/** For the `core/partials/button` partial. It shows `text`, or `icon` (Font Awesome) alone with `label` as its name. */
export interface Button {
  run: string;
  label: string;
  text?: string;
  icon?: string;
  primary?: boolean;
  /** Makes it a toggle. */
  pressed?: boolean;
  /** Becomes `data-value`. */
  value?: string;
}

export interface Row {
  item: Item;
  /** Defaults to the item's own. */
  tags?: string[];
  buttons?: Button[];
  /** A number edited in place, such as a quantity. */
  number?: { path: string; label: string; value: number; min: number; max: number };
}

/** Items whose description is unfolded, by UUID. Descriptions are enriched only then. */
export const unfolded = new Set<string>();

const drawnLists = new WeakMap<Actor, Map<string, { shown: string; html: string }>>();

/** Lists are most of a sheet and most changes touch none, so each is drawn only when what it shows is new. */
async function drawList(actor: Actor, key: string, context: object): Promise<string> {
  const lists = drawnLists.get(actor) ?? new Map<string, { shown: string; html: string }>();
  drawnLists.set(actor, lists);
  const shown = JSON.stringify(context);
  const last = lists.get(key);
  if (last?.shown === shown) return last.html;
  const html = await render("core/item-list", context);
  lists.set(key, { shown, html });
  return html;
}

/**
 * A titled list of items with add, open and delete. While playing, an empty list is left out of an NPC's sheet,
 * and of any sheet if it is `quiet`.
 */
export async function itemList(
  view: SheetView,
  list: { title: string; types: string[]; rows: Row[]; note?: string; quiet?: boolean; compact?: boolean },
): Promise<string> {
  const isHero = (view.actor.system as { isHero?: boolean }).isHero;
  const shown = withGrantedRows(list.rows);
  if (!shown.length && !view.editing && (list.quiet || !isHero)) return "";
  const rows = [];
  for (const { item, tags, ...row } of shown) {
    const data = item.system instanceof ItemModel ? item.system : undefined;
    const open = unfolded.has(item.uuid);
    const description = open && data ? await enrich(data.description, item) : "";
    // A button that shows a figure, such as "+4", says it too.
    const buttons = [...rowPowers(view.actor, item), ...(row.buttons ?? [])].map((button) => ({
      ...button,
      figure: /^[+−]\d/.test(button.text ?? ""),
    }));
    const { id, name, img } = item;
    const summary = summaryOf(item, data?.rules);
    rows.push({ ...row, id, name, img, buttons, tags: tags ?? data?.tags, summary, open, description });
  }
  const adders = list.types.map((type) => {
    const name = typeLabel("Item", type);
    return { type, label: t("Sheet.Add", { name }), text: list.types.length > 1 ? name : "" };
  });
  return drawList(view.actor, `${view.id} ${list.title}`, {
    ...list,
    rows,
    adders,
    sortable: view.editing && rows.length > 1,
    sheet: view.id,
    editable: view.editable,
    editing: view.editing,
  });
}

/** A titled block of fields, buttons and plain notes. */
export const block = (
  view: SheetView,
  content: { title?: string; fields?: Field[]; buttons?: Button[]; notes?: { text: string; warning?: boolean }[] },
): Promise<string> =>
  render("core/block", {
    ...content,
    fields: content.fields && fieldViews(content.fields, view.id),
    buttons: view.editable ? content.buttons : undefined,
  });

/** A derived number for the `core/partials/stat` partial, which shows its sum on hover or focus. */
export const stat = (label: string, { value, terms }: Pick<Derived, "value" | "terms">, unit = ""): object => ({
  label,
  value,
  unit,
  sum: describeTerms(terms),
});
