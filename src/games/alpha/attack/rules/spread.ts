/** How one attack is shared among its targets: as a volley, by its PM, or fading from its centre. */
import type { Amount } from "#engine/powers/amount.ts";
import { ruleContext } from "#engine/powers/held.ts";
import { wordsAt } from "#engine/powers/modifiers.ts";
import type { RuleContext } from "#engine/powers/vocabulary.ts";
import { ONE_DIE, type Wielded } from "./plain-aim.ts";

/** A target, and how many metres from the centre of the attack it stands. */
export interface Placed {
  who: string;
  fromCentre: number;
}

/** What an attack brings to one target besides F or PdF and H, or `alone` in place of those. */
export interface Portion {
  amount: Amount;
  alone?: boolean;
}

export interface Rings<T> {
  /** Null for one ring, as wide as the area. */
  metres: number | null;
  each: T[];
}

export interface Spread {
  /** The attack at its fullest. */
  whole: Portion;
  /** Those whom it reaches. */
  portions: (Portion & { who: string })[];
  /** How many attacks there are, where a rule says so. If dice decide, this is their mean. */
  attacks?: number;
  rolled?: Amount;
  /** No FA meets two targets. */
  apart?: boolean;
  /** Its FA goes on to each target only if it has felled the one before. */
  cleaves?: boolean;
  /** The most targets that it can have, if more were given. */
  exceeded?: number;
  /** How far from its centre it does anything. */
  radius?: number;
  /** What it brings to someone who is found in its area later: in rings so many metres wide, from the centre out. */
  rings?: Rings<Portion>;
}

export const attacksIn = (count: number): number => Math.max(1, Math.min(99, Math.floor(count)));

/** So many things dealt out in turn. */
const shareOf = (things: number, among: number, at: number): number =>
  Math.floor(things / among) + Number(at < things % among);

const multiplied = ({ flat, dice }: Amount, times: number): Amount => ({
  flat: flat * times,
  dice: dice.map(({ count, faces }) => ({ count: count * times, faces })),
});

/** An amount with another taken off it so many times; null once nothing is left. */
function faded(amount: Amount, less: Amount, steps: number): Amount | null {
  if (!steps) return amount;
  const dice = amount.dice.flatMap(({ count, faces }) => {
    const left = less.dice.reduce((sum, one) => sum - (one.faces === faces ? steps * one.count : 0), count);
    return left > 0 ? { count: left, faces } : [];
  });
  const flat = Math.max(Math.min(0, amount.flat), amount.flat - steps * Math.max(0, less.flat));
  return dice.length || flat >= 1 ? { flat, dice } : null;
}

const MOST_STEPS = 100;

function fadeFromCentre(spread: Spread, placed: readonly Placed[], { word, context }: Wielded): Spread {
  const [less, metres] = [context.amount(word.amount), Number(word.metres)];
  const portions = spread.portions.flatMap((portion, at) => {
    const amount = faded(portion.amount, less, Math.floor((placed[at]?.fromCentre ?? 0) / metres));
    return amount ? { ...portion, amount } : [];
  });
  let steps = 1;
  while (steps < MOST_STEPS && faded(spread.whole.amount, less, steps)) steps++;
  const others = spread.rings?.each[0] ?? spread.whole;
  const each = Array.from({ length: steps }, (_, step) => faded(others.amount, less, step)).flatMap((amount) =>
    amount ? { ...others, amount } : [],
  );
  return { ...spread, portions, radius: steps * metres, rings: { metres, each } };
}

/** Whoever is nearest to the centre takes the attack itself. */
function splashOthers(spread: Spread, placed: readonly Placed[], { word, context }: Wielded): Spread {
  const [main] = placed.toSorted((a, b) => a.fromCentre - b.fromCentre);
  const splash = { amount: context.amount(word.amount), alone: true };
  const portions = spread.portions.map((one) => (one.who === main?.who ? one : { ...one, ...splash }));
  return { ...spread, portions, rings: { metres: null, each: [splash] } };
}

function atMost(spread: Spread, most: number): Spread {
  return spread.portions.length > most
    ? { ...spread, portions: spread.portions.slice(0, most), exceeded: most }
    : spread;
}

/** Each target gets one attack, made of its share of some things. */
function dealtOut(spread: Spread, things: number, amountOf: (share: number) => Amount): Spread {
  const own = atMost(spread, things);
  const among = own.portions.length;
  const portions = own.portions.map(({ who }, at) => ({ who, amount: amountOf(shareOf(things, among, at)) }));
  return { ...own, whole: { amount: amountOf(things) }, portions, attacks: Math.max(1, among), apart: true };
}

function asVolley(spread: Spread, { word, context }: Wielded): Spread {
  const count = context.amount(word.amount);
  const attacks = attacksIn(count.dice.reduce((sum, one) => sum + (one.count * (one.faces + 1)) / 2, count.flat));
  if (word.how === "pooled") return dealtOut(spread, attacks, (share) => multiplied(spread.whole.amount, share));
  if (count.dice.length) return { ...spread, attacks, rolled: count, apart: true };
  return { ...atMost(spread, attacks), attacks, apart: true };
}

/** A power's amount as if so many PM had been spent on it. */
function amountFor({ word, context }: Wielded, spent: number): Amount {
  const picks = { ...context.picks, [context.held.key]: spent };
  return ruleContext(context.vocabulary, { ...context, picks }, context.held, context.targets).amount(word.amount);
}

/** `rules` are those in force for the attack as a whole. */
export function spreadOf(
  rules: readonly RuleContext[],
  wielded: Wielded | undefined,
  placed: readonly Placed[],
): Spread {
  const whole = { amount: wielded ? wielded.context.amount(wielded.word.amount) : ONE_DIE };
  let spread: Spread = { whole, portions: placed.map(({ who }) => ({ who, amount: whole.amount })) };
  if (!rules.length) return spread;
  const [volley, split, cleave, splash, falloff] = ["volley", "split", "cleave", "splash", "falloff"].map(
    (type) => wordsAt(rules, type)[0],
  );
  if (volley) spread = asVolley(spread, volley);
  else if (split && wielded?.context.spent)
    spread = dealtOut(spread, wielded.context.spent, (share) => amountFor(wielded, share));
  else if (cleave && !cleave.context.facts?.area)
    spread = { ...atMost(spread, attacksIn(cleave.context.amount(cleave.word.amount).flat)), cleaves: true };
  if (splash) spread = splashOthers(spread, placed, splash);
  return falloff ? fadeFromCentre(spread, placed, falloff) : spread;
}
