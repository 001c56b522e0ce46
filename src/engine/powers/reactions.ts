/** Rules that a character may pay for in answer to something, as when it is attacked. */
import { Impossible } from "#engine/procedure.ts";
import { offersAt, pickedPrice, type Offer } from "./offers.ts";
import type { Context, Picks, Vocabulary } from "./vocabulary.ts";

/** A rule that was paid for. `spent` are the PM chosen, where it has a range. */
export interface Reaction {
  key: string;
  name: string;
  spent?: number;
}

export const picksFor = (reaction?: Omit<Reaction, "name">): Picks =>
  reaction ? { [reaction.key]: reaction.spent ?? true } : {};

/** The end of a range that can still be paid for. Its start must be. */
export function mostPayable([least, most]: Offer["range"], canPay: (spent: number) => boolean): number {
  while (least < most) {
    const middle = Math.ceil((least + most) / 2);
    if (canPay(middle)) least = middle;
    else most = middle - 1;
  }
  return least;
}

/** Those that can be paid for, each with as much of its range as can. */
export function reactionsAt(vocabulary: Vocabulary, context: Context): Offer[] {
  const payable = offersAt(vocabulary, context).offers.filter(({ price }) => !price.objections.length);
  return payable.map((offer) => {
    const canPay = (spent: number): boolean =>
      !pickedPrice(vocabulary, { ...context, picks: { [offer.key]: spent } }).objections.length;
    return { ...offer, range: [offer.range[0], mostPayable(offer.range, canPay)] };
  });
}

/** An offer taken for so many PM, or for the fewest. */
export function reactionWith(offer: Offer | undefined, spent?: number): Reaction {
  if (!offer) throw new Impossible("Rule.Refused.reaction");
  const { key, name, range } = offer;
  if (spent === undefined || spent === range[0]) return { key, name };
  if (!Number.isInteger(spent) || spent < range[0] || spent > range[1]) throw new Impossible("Rule.Refused.reaction");
  return { key, name, spent };
}

/** A card has room for so many buttons for one rule. */
const MOST_BUTTONS = 10;

/** The PM of a range that get a button each: all of them or, of a long one, some that are evenly spread. */
export function amountsIn([least, most]: Offer["range"]): number[] {
  const length = Math.min(most - least + 1, MOST_BUTTONS);
  return Array.from({ length }, (_, at) => least + Math.round((at * (most - least)) / Math.max(1, length - 1)));
}
