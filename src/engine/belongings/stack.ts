import type { Possession } from "#engine/character.ts";
import { sameJson, valueIn } from "#engine/json.ts";

export const QUANTITY_MAX = 9999;

/** Gear is whatever has a quantity. */
export const isGear = ({ system }: Pick<Possession, "system">): boolean => typeof system.quantity === "number";

export const quantityOf = ({ system }: Pick<Possession, "system">): number => Number(system.quantity ?? 0);

/** What was granted goes with its granter: it is not given away, and takes in no other units. */
export const isOwnGear = (item: Possession): boolean => isGear(item) && !valueIn(item.flags, "granted.by.length");

const OF_THE_STACK = { quantity: 0, equipped: true, format: 0 };

/** Whether two are units of the same thing, so that nothing is lost by keeping them in one stack. */
export const areAlike = (a: Possession, b: Possession): boolean =>
  a.type === b.type &&
  a.name.trim() === b.name.trim() &&
  sameJson({ ...a.system, ...OF_THE_STACK }, { ...b.system, ...OF_THE_STACK }) &&
  sameJson(a.changes, b.changes);

/** The stack with room for some more units of an item. */
export const stackFor = (items: readonly Possession[], item: Possession, quantity: number): Possession | undefined =>
  items.find((one) => isOwnGear(one) && areAlike(one, item) && quantityOf(one) + quantity <= QUANTITY_MAX);
