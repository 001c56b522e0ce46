/** Putting one item on a sheet, from the picker or by dropping it. */
import { copyOfItem } from "#features/catalogue/copy.ts";
import { postPurchase } from "#features/belongings/purchase.ts";
import { priceOf, tooDear, addGear } from "#features/belongings/money.ts";
import { carriedOf } from "#host/data/carried.ts";
import { sortAfter } from "#engine/draft.ts";
import { choose } from "#ui/forms/ask.ts";
import { createEmbedded, openSheet } from "#host/foundry/documents.ts";
import { draftItem } from "#features/items/draft.ts";
import { mayAdd } from "#features/items/objections.ts";
import { typeLabel, t } from "#host/text.ts";
import { atChosenGrade } from "./grades.ts";

/** Makes an empty item and opens its sheet. Gives whether it was made. */
export async function addBlank(actor: Actor, type: string): Promise<boolean> {
  const data = { type, name: typeLabel("Item", type), sort: sortAfter(actor.items.contents) };
  if (!(await mayAdd(actor, draftItem(data)))) return false;
  const [item] = await createEmbedded(actor, "Item", [data]);
  openSheet(item);
  return true;
}

/** Adds a copy of an item, at the level or cost that the user picks if it has several. Null if they give up. */
export async function addAtChosenGrade(actor: Actor, item: Item): Promise<Item | null> {
  const copy = await atChosenGrade(copyOfItem(item));
  if (!copy) return null;
  const [added] = await createEmbedded(actor, "Item", [{ ...copy, sort: sortAfter(actor.items.contents) }]);
  return actor.items.get(added?.id ?? "") ?? null;
}

/** Adds a copy of an item. Gear joins its stack and, if `paying`, is bought on a card. */
export async function addPicked(actor: Actor, item: Item, paying: boolean): Promise<void> {
  if (!(await mayAdd(actor, item))) return;
  if (!carriedOf(item)) return void (await addAtChosenGrade(actor, item));
  const quantity = carriedOf(item)?.quantity || 1;
  const price = paying ? priceOf(item, quantity) : 0;
  // An actor in a compendium is not in play, and takes no card.
  if (!price || actor.pack) return void (await addGear(actor, item, quantity));
  const refusal = tooDear(actor, price);
  if (refusal && !(await choose(item.name, refusal.message, { free: t("Picker.Unpaid") }))) return;
  await postPurchase(actor, item, quantity, refusal ? 0 : price);
}
