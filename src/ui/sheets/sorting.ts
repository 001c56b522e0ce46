/** The order of a sheet's lists. Dragging a row is Foundry's own; these are by name and by keyboard. */
import { t } from "#host/text.ts";

const SORT_STEP = 100_000;

/** The items of the list that some element is in or above, as they are shown. Granted traits follow their granter. */
function listAt(actor: Actor, element: Element): Item[] {
  const rows = element.closest("section")?.querySelectorAll<HTMLElement>("[data-item-id]:not(.fc-granted)") ?? [];
  return [...rows].flatMap(({ dataset }) => actor.items.get(dataset.itemId ?? "") ?? []);
}

/** The cast: the League's types know only the sub-types declared to them at compile time. */
const storeOrder = (actor: Actor, items: Item[]): Promise<unknown> =>
  actor.updateEmbeddedDocuments(
    "Item",
    items.map(({ id }, index) => ({ _id: id, sort: (index + 1) * SORT_STEP })) as never[],
  );

export function sortByName(actor: Actor, button: Element): Promise<unknown> {
  const { compare } = new Intl.Collator(t("Locale"), { numeric: true });
  return storeOrder(
    actor,
    listAt(actor, button).sort((a, b) => compare(a.name, b.name)),
  );
}

/** Moves an item up or down its list by one place. */
export async function moveInList(actor: Actor, item: Item, row: Element, step: number): Promise<void> {
  // The page may be a write behind.
  const items = listAt(actor, row).sort((a, b) => a.sort - b.sort);
  const at = items.indexOf(item);
  if (at >= 0 && items[at + step]) await storeOrder(actor, items.toSpliced(at, 1).toSpliced(at + step, 0, item));
}
