/**
 * Gear and money on their way between characters. What leaves one is packed in parcels, and each parcel is opened by
 * one other. Undoing is a transfer the other way, so it fails, and makes nothing up, if the goods are no longer there.
 */
import { addItem, tag, type Change } from "#engine/change.ts";
import type { Character, Possession } from "#engine/character.ts";
import { Impossible } from "#engine/procedure.ts";
import { MONEY_MAX } from "./coins.ts";
import { travellingFlags } from "./packing.ts";
import { areAlike, areSameKind, isGear, isOwnGear, QUANTITY_MAX, quantityOf, stackFor } from "./stack.ts";

/** Each of the goods has the quantity that travels. */
export interface Parcel {
  to: string;
  money: number;
  goods: Possession[];
}

export interface Wanted {
  money: number;
  items: { id: string; quantity: number }[];
}

const isCount = (value: unknown, max: number): boolean =>
  Number.isInteger(value) && Number(value) >= 0 && Number(value) <= max;

const withQuantity = (item: Possession, quantity: number): Possession => ({
  ...item,
  system: { ...item.system, quantity },
});

const paying = (amount: number): Change[] =>
  amount ? [{ op: "add", path: "system.money", amount, max: MONEY_MAX }] : [];

/** Some units leave a stack, which goes with the last. */
export const losing = ({ id }: Pick<Possession, "id">, quantity: number): Change => ({
  op: "add",
  item: id,
  path: "system.quantity",
  amount: -quantity,
  spends: true,
});

/** Whether a parcel only adds. It is kept on the giver, which a player can write. */
export const isSound = ({ money, goods }: Parcel): boolean =>
  isCount(money, MONEY_MAX) && goods.every(({ system }) => isCount(system.quantity, QUANTITY_MAX));

function goodsFrom(giver: Character, { id, quantity }: Wanted["items"][number]): Possession {
  const item = giver.items.find((one) => one.id === id);
  if (!item || quantity > quantityOf(item)) throw new Impossible("Belongings.Refused.lacks", {}, giver.id);
  if (!isGear(item)) throw new Impossible("Belongings.Refused.notGear", { item: item.name });
  if (!isOwnGear(item)) throw new Impossible("Belongings.Refused.granted", { item: item.name });
  return withQuantity({ ...item, flags: travellingFlags(giver.items, item) }, quantity);
}

/** What leaves a giver. Several receivers get equal shares of the money, and what cannot be shared stays. */
export function sending(
  giver: Character,
  receivers: Character[],
  { money, items }: Wanted,
): { changes: Change[]; parcels: Parcel[] } {
  const differ = (all: { id: string }[]): boolean => new Set(all.map(({ id }) => id)).size === all.length;
  const counts =
    isCount(money, MONEY_MAX) && items.every(({ quantity }) => quantity && isCount(quantity, QUANTITY_MAX));
  if (!counts || !differ(items) || !receivers.length || (receivers.length > 1 && items.length))
    throw new Impossible("Notice.BadRequest");
  if (!differ([giver, ...receivers])) throw new Impossible("Belongings.Refused.self");
  if (money > giver.system.money) throw new Impossible("Belongings.Refused.poor", {}, giver.id);
  const share = Math.floor(money / receivers.length);
  if (!share && !items.length)
    throw new Impossible(money ? "Belongings.Refused.tooLittle" : "Belongings.Refused.nothing");
  for (const receiver of receivers) checkRoom(receiver, share);
  const goods = items.map((wanted) => goodsFrom(giver, wanted));
  return {
    changes: [...paying(-share * receivers.length), ...goods.map((item) => losing(item, quantityOf(item)))],
    parcels: receivers.map(({ id }) => ({ to: id, money: share, goods })),
  };
}

export function checkRoom({ id, system }: Character, money: number): void {
  if (system.money + money > MONEY_MAX) throw new Impossible("Belongings.Refused.full", {}, id);
}

/** What a parcel adds to its receiver. Goods join a stack of their like, and one another. */
export function receiving({ items }: Character, { money, goods }: Parcel, returning = false): Change[] {
  const stacks = [...items];
  for (const item of goods) {
    const stack = stackFor(stacks, item, quantityOf(item), returning);
    if (stack) stacks[stacks.indexOf(stack)] = withQuantity(stack, quantityOf(stack) + quantityOf(item));
    else stacks.push(item);
  }
  const changes = stacks.flatMap((stack, index): Change[] => {
    const held = items[index];
    if (!held) return [addItem(stack)];
    const amount = quantityOf(stack) - quantityOf(held);
    return amount ? [{ op: "add", item: held.id, path: "system.quantity", amount, max: QUANTITY_MAX }] : [];
  });
  return [...paying(money), ...changes];
}

/** What buying does. The parcel's money is the price. */
export function buying(buyer: Character, parcel: Parcel): Change[] {
  if (!isSound(parcel)) throw new Impossible("Notice.BadRequest");
  if (parcel.money > buyer.system.money) throw new Impossible("Belongings.Refused.poor", {}, buyer.id);
  return [...paying(-parcel.money), ...receiving(buyer, { ...parcel, money: 0 }), tag("purchase")];
}

/** What undoes a purchase, as long as the buyer has the goods to hand back, no more used than they came. */
export function unbuying(buyer: Character, parcel: Parcel): Change[] {
  checkRoom(buyer, parcel.money);
  const items = buyer.items.filter((one) => parcel.goods.some((bought) => areAlike(one, bought)));
  return [...handingBack({ ...buyer, items }, { ...parcel, money: 0 }).changes, ...paying(parcel.money)];
}

/** The stacks that may hold what was sent, the likeliest first. */
function stacksOf({ items }: Character, sent: Possession): Possession[] {
  const likeness = (one: Possession): number => Number(areAlike(one, sent));
  return items.filter((one) => isOwnGear(one) && areSameKind(one, sent)).sort((a, b) => likeness(b) - likeness(a));
}

/**
 * What takes a parcel out of its receiver again, from whichever stacks hold its like, and the parcel that goes back:
 * each thing as it was sent, and as used as it now is. `asHeld` gives a thing as the receiver got it.
 */
export function handingBack(
  holder: Character,
  parcel: Parcel,
  asHeld = (item: Possession): Possession => item,
): { changes: Change[]; parcel: Parcel } {
  const spent = new Impossible("Belongings.Refused.spent", {}, holder.id);
  if (parcel.money > holder.system.money) throw spent;
  const taken = new Map<Possession, number>();
  const goods: Possession[] = [];
  for (const item of parcel.goods) {
    let due = quantityOf(item);
    for (const stack of stacksOf(holder, asHeld(item))) {
      const earlier = taken.get(stack) ?? 0;
      const units = Math.min(due, quantityOf(stack) - earlier);
      if (!units) continue;
      taken.set(stack, earlier + units);
      goods.push(withQuantity({ ...item, flags: travellingFlags(holder.items, stack) }, units));
      due -= units;
    }
    if (due) throw spent;
  }
  const changes = [...paying(-parcel.money), ...[...taken].map(([stack, units]) => losing(stack, units))];
  return { changes, parcel: { ...parcel, goods } };
}
