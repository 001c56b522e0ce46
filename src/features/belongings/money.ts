/** Purses, prices and new gear, for whatever buys or adds. Every sum is a whole number of the smallest coin. */
import { carriedOf } from "#host/data/carried.ts";
import { characterOf } from "#host/data/character.ts";
import { quantityOf, stackFor } from "#engine/belongings/stack.ts";
import type { Change } from "#engine/change.ts";
import { createEmbedded, write } from "#host/foundry/documents.ts";
import { Refusal } from "#host/notices.ts";
import { readItem } from "#host/executor/snapshot.ts";
import { formatMoney } from "#host/coins.ts";
import { trackWork } from "#host/work.ts";

export { formatMoney };

/** What a character has: its `system.money`. */
export const purseOf = (actor: Actor): number => characterOf(actor)?.money ?? 0;

/** What some units of an item cost. Anything but gear is free. */
export const priceOf = (item: Item, quantity = 1): number => (carriedOf(item)?.price ?? 0) * quantity;

/** The changes that pay a price from a purse, for `editByHand` or a card; or why it cannot be paid. */
export function payment(purse: number, price: number): Change[] | Refusal {
  if (price > purse)
    return new Refusal("Belongings.TooDear", { price: formatMoney(price), lacking: formatMoney(price - purse) }, true);
  return price ? [{ op: "add", path: "system.money", amount: -price }] : [];
}

/** The actor's stack that some units of an item would join, if it is gear and there is one. */
export function stackOn(actor: Actor, item: Item, quantity = 1): Item | undefined {
  const stack = carriedOf(item) && stackFor(actor.items.map(readItem), readItem(item), quantity);
  return stack && actor.items.get(stack.id);
}

let adding: Promise<unknown> = Promise.resolve();

/**
 * Adds a copy of some gear to an actor that this user owns, and gives the stack that holds it. The item may be a
 * compendium's, the world's or a `draftItem`. Additions wait for one another, so two quick ones make one stack.
 */
export function addGear(actor: Actor, item: Item, quantity = quantityOf(readItem(item)) || 1): Promise<Item | null> {
  const added = adding.then(async () => {
    const stack = stackOn(actor, item, quantity);
    if (stack) return write(stack, { "system.quantity": quantityOf(readItem(stack)) + quantity }).then(() => stack);
    const { system, _stats, folder: _folder, ...data } = item.toObject();
    const origin = item.pack ? { _stats: { compendiumSource: item.uuid } } : { _stats };
    const [made] = await createEmbedded(actor, "Item", [{ ...data, ...origin, system: { ...system, quantity } }]);
    return actor.items.get(made?.id ?? "") ?? null;
  });
  adding = trackWork(added.catch(() => undefined));
  return added;
}
