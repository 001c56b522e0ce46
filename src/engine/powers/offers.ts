/** What a character can choose: switches to tick, rules to pay for in a roll, and powers to use. */
import type { Character } from "#engine/character.ts";
import type { Snapshot } from "#engine/snapshot.ts";
import {
  conditionsHold,
  factHolds,
  isOptional,
  isPicked,
  rangeOf,
  ruleContext,
  rulesAt,
  rulesOf,
  switchKey,
  type RuleHolder,
} from "./held.ts";
import { isForOtherSpells, payingContext, priceOf } from "./price.ts";
import { labelOf, type HeldRule } from "./rule.ts";
import type { Picks, Price, RuleContext, Context, Vocabulary } from "./vocabulary.ts";
import { usesLeft } from "./words/if-uses.ts";

export const ORDERS = ["ask", "always", "never"] as const;
export type Order = (typeof ORDERS)[number];

/** A circumstance that a person ticks. */
export interface Switch {
  key: string;
  /** Its item's name, and the circumstance in the author's words. */
  name: string;
  label: string;
  on: boolean;
}

function switchesIn(rules: readonly HeldRule[], { system }: Pick<Character, "system">, picks?: Picks): Switch[] {
  const found = new Map<string, Switch>();
  for (const held of rules) {
    for (const word of held.rule.if) {
      if (word.type !== "switch") continue;
      const key = switchKey(held, word);
      found.set(key, {
        key,
        name: held.holder.name,
        label: String(word.label),
        on: Boolean(picks?.[key] ?? system.switches.includes(key)),
      });
    }
  }
  return [...found.values()];
}

/** All of a character's, for the sheet. */
export const switchesOf = (vocabulary: Vocabulary, character: RuleHolder & Pick<Character, "system">): Switch[] =>
  switchesIn(rulesOf(vocabulary, character), character);

/** A rule that acts only if it is picked. */
export interface Offer {
  key: string;
  name: string;
  held: HeldRule;
  /** The PM that may be chosen. */
  range: [min: number, max: number];
  /** As it is picked now or, if it is not, at its cheapest. */
  price: Price;
  picked: boolean;
  /** The uses that it has left, if they are counted. */
  left?: number;
  /** What its holder has said to do without asking. An NPC takes whatever it can pay for. */
  order: Order;
  /** For a reaction: the switch or rule that is turned on or off to pay for it in another way. */
  paying?: Pick<Switch, "key" | "label" | "on">;
}

export const orderFor = ({ system, played }: Character, key: string): Order =>
  system.orders.find((one) => one.key === key)?.order ?? (played ? "ask" : "always");

const offerOf = (context: Context, own: RuleContext): Offer => ({
  key: own.held.key,
  name: labelOf(own.held),
  held: own.held,
  range: rangeOf(own),
  price: priceOf(own.vocabulary, context, [own]),
  picked: isPicked(own),
  left: own.held.rule.if.flatMap((word) => (word.type === "uses" ? usesLeft(word, own) : []))[0],
  order: orderFor(context.self, own.held.key),
});

/** What a roll's dialog offers: the switches that could change it, and the paid rules that fit. */
export function offersAt(vocabulary: Vocabulary, context: Context): { switches: Switch[]; offers: Offer[] } {
  const matters = ({ held: { rule } }: RuleContext): boolean =>
    rule.when.type === context.moment ||
    (context.moment === "paying" && rule.do.some(({ type }) => type === "innate")) ||
    rule.do.some((word) => vocabulary.find("value", word.value)?.moments?.includes(context.moment));
  const fitting = rulesAt(vocabulary, context).filter(
    (own) =>
      matters(own) &&
      !isForOtherSpells(own) &&
      own.held.rule.if.every((word) => word.type === "switch" || factHolds(own, word)),
  );
  return {
    switches: switchesIn(
      fitting.map(({ held }) => held),
      context.self,
      context.picks,
    ),
    offers: fitting.filter((own) => isOptional(own) && conditionsHold(own)).map((own) => offerOf(context, own)),
  };
}

/** The rules with a price or few uses that are picked at a moment or for paying at it, and that fit. */
export const pickedRules = (vocabulary: Vocabulary, context: Context): RuleContext[] =>
  [...(context.moment === "paying" ? [] : [context]), payingContext(context)]
    .flatMap((one) => rulesAt(vocabulary, one, false))
    .filter((own) => isOptional(own) && isPicked(own) && conditionsHold(own) && !isForOtherSpells(own));

/** Their price, with `more` PM that the action itself costs. */
export const pickedPrice = (vocabulary: Vocabulary, context: Context, more = 0): Price =>
  priceOf(vocabulary, context, pickedRules(vocabulary, context), more);

/** What a character's standing orders pick at a moment: each rule at its cheapest, while all can be paid for. */
export function standingPicks(vocabulary: Vocabulary, context: Context): Picks {
  let picks = context.picks ?? {};
  for (const { key, order } of offersAt(vocabulary, context).offers) {
    const more = { [key]: true, ...picks };
    if (order === "always" && !pickedPrice(vocabulary, { ...context, picks: more }).objections.length) picks = more;
  }
  return picks;
}

/** The rules that a standing order can answer for: the reactions and triggers that have a price or few uses. */
export function ordersOf<C extends Character>(vocabulary: Vocabulary, snapshot: Snapshot<C>, self: C): Offer[] {
  return rulesOf(vocabulary, self).flatMap((held) => {
    const { type: moment, kind } = vocabulary.of("when", held.rule.when);
    if (kind !== "trigger" && moment !== "defending") return [];
    const context = { snapshot, self, moment };
    const own = ruleContext(vocabulary, context, held);
    return isOptional(own) ? [offerOf(context, own)] : [];
  });
}

/** The rules that are buttons, whether or not they can be used now. What depends on a target is not judged yet. */
export function powersOf<C extends Character>(
  vocabulary: Vocabulary,
  snapshot: Snapshot<C>,
  self: C,
): (Offer & { usable: boolean })[] {
  return rulesOf(vocabulary, self).flatMap((held) => {
    if (held.rule.when.type !== "use") return [];
    const context = { snapshot, self, moment: "use", item: held.holder.id, facts: { itemType: held.holder.type } };
    const own = ruleContext(vocabulary, context, held);
    const usable = held.rule.if.every((word) => vocabulary.of("if", word).moments || factHolds(own, word));
    return [{ ...offerOf(context, own), usable }];
  });
}
