/** Putting one item on a sheet, from the picker. */
import { priceOf, tooDear, addGear } from "#features/belongings/money.ts";
import { carriedOf } from "#host/data/carried.ts";
import { sortAfter } from "#engine/draft.ts";
import { choose } from "#ui/forms/ask.ts";
import { createEmbedded, openSheet } from "#host/foundry/documents.ts";
import { draftItem } from "#features/items/draft.ts";
import { mayAdd } from "#features/items/objections.ts";
import { typeLabel, t } from "#host/text.ts";
import { copyOfItem } from "./catalogue.ts";

/** Makes an empty item and opens its sheet. Gives whether it was made. */
export async function addBlank(actor: Actor, type: string): Promise<boolean> {
  const data = { type, name: typeLabel("Item", type), sort: sortAfter(actor.items.contents) };
  if (!(await mayAdd(actor, draftItem(data)))) return false;
  const [item] = await createEmbedded(actor, "Item", [data]);
  openSheet(item);
  return true;
}

/** Adds a copy of an item. Gear joins its stack and, if `paying`, is paid for from the purse. */
export async function addPicked(actor: Actor, item: Item, paying: boolean): Promise<void> {
  if (!(await mayAdd(actor, item))) return;
  if (!carriedOf(item))
    return void (await createEmbedded(actor, "Item", [{ ...copyOfItem(item), sort: sortAfter(actor.items.contents) }]));
  const quantity = carriedOf(item)?.quantity || 1;
  const price = paying ? priceOf(item, quantity) : 0;
  const refusal = tooDear(actor, price);
  if (refusal && !(await choose(item.name, refusal.message, { free: t("Picker.Unpaid") }))) return;
  await addGear(actor, item, quantity, refusal ? 0 : price);
}
