/** Purses, prices and new gear, for whatever buys or adds. Every sum is a whole number of the smallest coin. */
import { copyOfItem } from "#features/catalogue/copy.ts";
import { carriedOf } from "#host/data/carried.ts";
import { characterOf } from "#host/data/character.ts";
import { quantityOf, stackFor } from "#engine/belongings/stack.ts";
import type { Possession } from "#engine/character.ts";
import { withGrants } from "#engine/grants/bring.ts";
import type { ItemSource } from "#engine/grants/read.ts";
import { withValue } from "#engine/json.ts";
import { askChoices } from "#features/grants/choose.ts";
import { libraryFor } from "#features/grants/library.ts";
import { rearrange } from "#features/grants/store.ts";
import { formatMoney } from "#host/coins.ts";
import { attempt, Refusal } from "#host/notices.ts";
import { rulesetOf } from "#host/ruleset.ts";
import { readWhole } from "./parcels.ts";

export { formatMoney };

/** What a character has: its `system.money`. */
export const purseOf = (actor: Actor): number => characterOf(actor)?.money ?? 0;

/** What some units of an item cost. Anything but gear is free. */
export const priceOf = (item: Item, quantity = 1): number => (carriedOf(item)?.price ?? 0) * quantity;

/** Why a character cannot pay a price, if it cannot. */
export function tooDear(actor: Actor, price: number): Refusal | undefined {
  const lacking = price - purseOf(actor);
  if (lacking <= 0) return undefined;
  return new Refusal("Belongings.TooDear", { price: formatMoney(price), lacking: formatMoney(lacking) }, true);
}

/** Some units of an item as a new stack. */
export function newStack(item: Item, quantity: number): ItemSource {
  const source = copyOfItem(item);
  return { ...source, _id: foundry.utils.randomID(), system: { ...source.system, quantity } };
}

/**
 * Adds a copy of some gear to an actor that this user owns, and gives the stack that holds it. The item
 * may be a compendium's, the world's or a `draftItem`. Additions wait for one another, so two quick ones make one stack.
 */
export async function addGear(
  actor: Actor,
  item: Item,
  quantity = carriedOf(item)?.quantity || 1,
): Promise<Item | null> {
  const ruleset = rulesetOf(actor);
  if (!ruleset) return null;
  const fresh = newStack(item, quantity);
  const library = await libraryFor(ruleset, [fresh]);
  let stack: Possession | undefined;
  const before = await rearrange(actor, (held) => {
    stack = stackFor(actor.items.map(readWhole), readWhole(item), quantity);
    if (!stack) return { items: withGrants(library, [...held, fresh], new Map([[fresh._id, []]])) };
    const [id, total] = [stack.id, quantityOf(stack) + quantity];
    return { items: held.map((one) => (one._id === id ? withValue(one, "system.quantity", total) : one)) };
  });
  void attempt(() => askChoices(actor, (id) => !before.some(({ _id }) => _id === id)));
  return actor.items.get(stack?.id ?? fresh._id) ?? null;
}
