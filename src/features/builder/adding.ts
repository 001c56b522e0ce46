/** Putting one item on a sheet, from the picker. */
import { priceOf, purseOf, payment, addGear } from "#features/belongings/money.ts";
import { carriedOf } from "#host/data/carried.ts";
import { sortAfter } from "#engine/draft.ts";
import type { ItemSource } from "#engine/grants/read.ts";
import { choose } from "#ui/forms/ask.ts";
import { createEmbedded, openSheet } from "#host/foundry/documents.ts";
import { draftItem } from "#features/items/draft.ts";
import { mayAdd } from "#features/items/objections.ts";
import { Refusal } from "#host/notices.ts";
import { editByHand } from "#host/executor/by-hand.ts";
import { typeLabel, t } from "#host/text.ts";
import { withNewId, copyOfItem } from "./catalogue.ts";

/** Makes an empty item and opens its sheet. Gives whether it was made. */
export async function addBlank(actor: Actor, type: string): Promise<boolean> {
  const data = { type, name: typeLabel("Item", type), sort: sortAfter(actor.items.contents) };
  if (!(await mayAdd(actor, draftItem(data)))) return false;
  const [item] = await createEmbedded(actor, "Item", [data]);
  openSheet(item);
  return true;
}

/** Adds a copy with its own id, and what it grants. */
export const addCopy = (actor: Actor, item: ItemSource): Promise<unknown> =>
  createEmbedded(actor, "Item", [{ ...item, sort: sortAfter(actor.items.contents) }], { keepId: true });

/** Adds a copy of an item. Gear joins its stack and, if `paying`, is paid for from the purse. */
export async function addPicked(actor: Actor, item: Item, paying: boolean): Promise<void> {
  if (!(await mayAdd(actor, item))) return;
  if (!carriedOf(item)) return void (await addCopy(actor, withNewId(copyOfItem(item))));
  const quantity = carriedOf(item)?.quantity || 1;
  const price = paying ? payment(purseOf(actor), priceOf(item, quantity)) : [];
  if (price instanceof Refusal && !(await choose(item.name, price.message, { free: t("Picker.Unpaid") }))) return;
  // If either write is lost, it is better to be left with the money.
  if ((await addGear(actor, item, quantity)) && !(price instanceof Refusal) && price.length)
    await editByHand(actor, price);
}
