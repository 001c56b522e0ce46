/** Rules that a character may pay for in answer to something, as when it is attacked. */
import { sameJson } from "#engine/json.ts";
import { Impossible } from "#engine/procedure.ts";
import { offersAt, pickedPrice, type Offer } from "./offers.ts";
import { payingContext } from "./price.ts";
import type { Context, Picks, Price, Vocabulary } from "./vocabulary.ts";

/** A rule that was paid for. `spent` are the PM chosen, where it has a range. */
export interface Reaction {
  key: string;
  name: string;
  spent?: number;
  paying?: Offer["paying"];
}

export function picksFor(reaction?: Omit<Reaction, "name">): Picks {
  if (!reaction) return {};
  const { key, spent, paying } = reaction;
  return { ...(paying && { [paying.key]: paying.on }), [key]: spent ?? true };
}

/** The end of a range that can still be paid for. Its start must be. */
export function mostPayable([least, most]: Offer["range"], canPay: (spent: number) => boolean): number {
  while (least < most) {
    const middle = Math.ceil((least + most) / 2);
    if (canPay(middle)) least = middle;
    else most = middle - 1;
  }
  return least;
}

/** An offer as it stands and, for someone who is asked, with each switch or rule that bears on paying. */
function waysToPay(vocabulary: Vocabulary, context: Context, offer: Offer): Offer[] {
  if (offer.order !== "ask" || !offer.range[1]) return [offer];
  const { switches, offers } = offersAt(vocabulary, payingContext(context));
  const ways = [
    ...switches.map(({ key, label, on }) => ({ key, label, on: !on })),
    ...offers.map(({ key, name }) => ({ key, label: name, on: true })),
  ];
  return [offer, ...ways.map((paying) => ({ ...offer, key: `${offer.key}|${paying.key}`, paying }))];
}

/** Those that can be paid for, in each way that has a price of its own, and with as much of its range as can. */
export function reactionsAt(vocabulary: Vocabulary, context: Context): Offer[] {
  const { offers } = offersAt(vocabulary, context);
  return offers
    .flatMap((offer) => waysToPay(vocabulary, context, offer))
    .flatMap((offer): Offer[] => {
      const { held, range, paying } = offer;
      const priceAt = (spent: number): Price =>
        pickedPrice(vocabulary, { ...context, picks: picksFor({ key: held.key, spent, paying }) });
      const price = paying ? priceAt(range[0]) : offer.price;
      if (price.objections.length || (paying && sameJson(price.changes, offer.price.changes))) return [];
      const most = mostPayable(range, (spent) => !priceAt(spent).objections.length);
      return [{ ...offer, price, range: [range[0], most] }];
    });
}

/** An offer taken for so many PM, or for the fewest. */
export function reactionWith(offer: Offer | undefined, spent?: number): Reaction {
  if (!offer) throw new Impossible("Rule.Refused.reaction");
  const { held, name, range, paying } = offer;
  const reaction = { key: held.key, name, ...(paying && { paying }) };
  if (spent === undefined || spent === range[0]) return reaction;
  if (!Number.isInteger(spent) || spent < range[0] || spent > range[1]) throw new Impossible("Rule.Refused.reaction");
  return { ...reaction, spent };
}

/** A card has room for so many buttons for one rule. */
const MOST_BUTTONS = 10;

/** The PM of a range that get a button each: all of them or, of a long one, some that are evenly spread. */
export function amountsIn([least, most]: Offer["range"]): number[] {
  const length = Math.min(most - least + 1, MOST_BUTTONS);
  return Array.from({ length }, (_, at) => least + Math.round((at * (most - least)) / Math.max(1, length - 1)));
}
