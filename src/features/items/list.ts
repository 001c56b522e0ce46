import { withGrantedRows } from "#features/grants/rows.ts";
import { rowPowers } from "#features/powers/buttons.ts";
import { isOnlyText } from "#features/powers/drafts.ts";
import { summaryOf } from "#features/powers/summary.ts";
import { ItemModel } from "#host/data/item.ts";
import { enrich, render } from "#host/templates.ts";
import { t, typeLabel } from "#host/text.ts";
import type { Button, SheetView } from "#ui/sheets/section.ts";
import { drawLaterOr } from "#ui/faults.ts";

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

/** A longer list on an NPC's stat block shows a row's rules only once it is unfolded. */
const LONG_LIST = 5;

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

async function rowView(view: SheetView, { item, tags, ...row }: Row): Promise<object> {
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
  const marks = isOnlyText(item) ? [t("Draft.OnlyText")] : [];
  return {
    ...row,
    id,
    name,
    img,
    buttons,
    tags: [...(tags ?? data?.tags ?? []), ...marks],
    summary,
    open,
    description,
  };
}

/** It is drawn unfolded, since that shows the button that opens the item. */
const faultyRow = ({ id, name, img }: Item): object => ({ id, name, img, tags: [t("Fault.Item")], open: true });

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
  for (const row of shown)
    rows.push(
      await drawLaterOr(
        () => rowView(view, row),
        () => faultyRow(row.item),
      ),
    );
  const adders = list.types.map((type) => {
    const name = typeLabel("Item", type);
    return { type, label: t("Sheet.Add", { name }), text: list.types.length > 1 ? name : "" };
  });
  return drawList(view.actor, `${view.id} ${view.editing} ${list.title}`, {
    ...list,
    rows,
    adders,
    long: rows.length > LONG_LIST,
    sortable: view.editing && rows.length > 1,
    sheet: view.id,
    editable: view.editable,
    editing: view.editing,
  });
}
