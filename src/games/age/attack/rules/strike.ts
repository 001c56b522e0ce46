/** A strike is an attack or a spell once rolled: its verdicts, its damage or healing, and what that does to each target. */
import { reactionWith, type Reaction } from "#engine/powers/reactions.ts";
import type { Use } from "#engine/powers/use.ts";
import type { Picks, Context } from "#engine/powers/vocabulary.ts";
import { roll, Impossible, type Asking, type Procedure } from "#engine/procedure.ts";
import { total, type Term } from "#engine/terms.ts";
import { resolveAttack } from "./hit.ts";
import type { Attribute } from "#age/rules/attributes.ts";
import { reactionsTo, reacting, reactionCost } from "./strike-powers.ts";
import {
  boughtEffects,
  paidFor,
  buyInOrder,
  type Occasion,
  type StuntState,
  type StuntCondition,
  type NamedStunt,
} from "#age/stunts/rules/buy.ts";
import type { AgeSnapshot } from "#age/character/rules/character.ts";
import { resolveCasting, type Spell } from "#age/rules/spell-roll.ts";
import type { Part } from "#age/rules/parts.ts";
import type { RuleSettings } from "#age/rules/settings.ts";
import { stuntKindsFor } from "#age/stunts/rules/purse.ts";
import type { Target } from "./targets.ts";
import { sum } from "#age/rules/terms.ts";
import type { Dice } from "#age/rules/test.ts";
import { asTest, judgeTest, sumOfFaces } from "#age/test/rules/test-terms.ts";
import { rollSetup, stuntDieOf, type TestSetup } from "#age/test/rules/roll-test.ts";

/** A spell as it was cast. */
export interface Casting extends Pick<Spell, "action" | "upkeep"> {
  /** The attribute with which targets resist (M4), and how much of the damage they take if they do. */
  resist: "none" | Attribute;
  resisted: "none" | "half" | "all";
  /** Set on the targets that do not resist. */
  condition: StuntCondition;
  price: Term[];
  healing: boolean;
  /** Poder de Feitiço, before stunts. */
  power: number;
  /** T3: the smallest margin by which a target resists. */
  resistMargin: number;
  /** The verbs of its rule besides those above, to land on each target that does not resist. */
  use?: Use;
  /** For targets who were added on a card of their own: the key of the casting, on which what is kept up hangs. */
  castAs?: string;
}

export interface Strike<T extends Target = Target> extends StuntState {
  /** The weapon's or the spell's. */
  name: string;
  targets: T[];
  parts: Part[];
  /** The faces of the parts' dice; null until something is hit. */
  faces: number[] | null;
  nonLethal: boolean;
  /** The Mirar that it spends. */
  aim: number;
  spell: Casting | null;
  /** Who made it, with which item, and what they ticked. */
  by?: string;
  item?: string;
  picks?: Picks;
  /** What rules may ask about it. A spell that harms nobody has none. */
  facts?: Context["facts"];
}

/** A strike before its dice. */
export type StrikePlan = Omit<Strike, keyof StuntState | "faces"> & { setup: TestSetup };

/** K4, M1: a strike with each target's verdict, and the PF that the roll gives. */
export function judged<T extends Target>(strike: Strike<T>, settings: RuleSettings): Strike<T> {
  const { record, targets } = strike;
  const test = { ...asTest(record), dice: record.dice };
  if (strike.spell) {
    const defenses = targets.map(({ defense }) => defense);
    const { hits } = resolveCasting({ ...test, target: record.target ?? 0, defenses }, settings);
    return { ...strike, targets: targets.map((target, index) => ({ ...target, hit: hits[index] ?? false })) };
  }
  const against = targets.map(({ defense, terms }) => ({ defense, modifier: total(terms) }));
  const { stuntPoints, targets: verdicts } = resolveAttack({ ...test, targets: against }, settings);
  const [lone, ...more] = verdicts;
  return paidFor({
    ...strike,
    record: { ...record, outcome: lone && !more.length ? lone : { ...record.outcome, stuntPoints } },
    targets: targets.map((target, index) => {
      const { success = null, margin = null } = verdicts[index] ?? {};
      return { ...target, hit: success, margin };
    }),
  });
}

/** Whether the roll reaches anyone, or may yet. */
export const lands = ({ record, targets }: Strike): boolean =>
  targets.length ? targets.some(({ hit }) => hit !== false) : record.outcome.success === true;

export const needsAmount = (strike: Strike): boolean => strike.parts.length > 0 && !strike.faces && lands(strike);

/** Rolls the damage or healing. */
export function rollAmount(who: string, { parts }: Pick<Strike, "parts">): Asking<number[]> {
  const dice = parts.flatMap((part) => part.dice);
  return roll(who, "damage", dice, {
    modifier: sum(parts.map(({ bonus }) => bonus)),
    options: { parts },
    sizeOnly: true,
  });
}

/** A strike once the target at a place has reacted so; undefined if that would neither stop the hit nor soften it. */
export function ifItHelps(
  snapshot: AgeSnapshot,
  strike: Strike,
  index: number,
  reaction: Reaction,
): Strike | undefined {
  const target = strike.targets[index];
  if (!target) return undefined;
  const targets = strike.targets.with(index, reacting(snapshot, strike, target, reaction));
  const after = judged({ ...strike, targets }, snapshot.settings);
  const { hit, modifiers = [] } = after.targets[index] ?? target;
  return !hit || modifiers.length > (target.modifiers?.length ?? 0) ? after : undefined;
}

/** Those who are hit react by their standing orders, for the fewest PM that help, or are waited for if any would. */
export function withReactions(snapshot: AgeSnapshot, strike: Strike): Strike {
  let now = strike;
  for (const [index, target] of strike.targets.entries()) {
    const offers = target.hit ? reactionsTo(snapshot, strike, target.who) : [];
    if (!offers.length) continue;
    const tried = offers.flatMap((offer) => {
      for (let spent = offer.range[0]; spent <= offer.range[1]; spent++) {
        const after = ifItHelps(snapshot, now, index, reactionWith(offer, spent));
        if (after) return { offer, after };
      }
      return [];
    });
    const ordered = tried.find(({ offer }) => offer.order === "always");
    if (ordered) now = ordered.after;
    else if (tried.length) now = { ...now, targets: now.targets.with(index, { ...target, reaction: "open" }) };
  }
  return now;
}

/** The answer of a target that a strike waits for: the key of a rule to pay for and the PM chosen for it, or none. */
export function* react<T extends Target>(
  snapshot: AgeSnapshot,
  strike: Strike<T>,
  index: number,
  key?: string,
  spent?: number,
): Procedure<Strike<T>> {
  const target = strike.targets[index];
  if (target?.reaction !== "open") throw new Impossible("Notice.Outdated");
  const offer = key ? reactionsTo(snapshot, strike, target.who).find((one) => one.key === key) : undefined;
  const after = key ? reacting(snapshot, strike, target, reactionWith(offer, spent)) : { ...target, reaction: null };
  const outcome = judged({ ...strike, targets: strike.targets.with(index, after) }, snapshot.settings);
  return { outcome, changes: reactionCost(snapshot, strike, after, index) };
}

/** For the odds: where nobody can react, a roll counts only by its verdicts and its PF. */
function byVerdicts({ setup, ...plan }: StrikePlan, settings: RuleSettings): (faces: readonly number[]) => number {
  const bySum: number[] = [];
  function passes(dice: Dice): number {
    const { record, targets } = judged({ ...plan, record: judgeTest(setup, dice, settings), faces: null }, settings);
    return Number(record.outcome.success !== false) + targets.filter(({ hit }) => hit !== false).length;
  }
  return (faces) => {
    // The cast: a test has three dice.
    const passed = (bySum[sumOfFaces(faces)] ??= passes(faces as Dice));
    return passed && 10 * passed + stuntDieOf(faces);
  };
}

/** Rolls the test and, if it lands, the damage or healing. */
export function* rollStrike(snapshot: AgeSnapshot, who: string, whole: StrikePlan): Asking<Strike> {
  const { setup, ...plan } = whole;
  const mayReact = plan.targets.some((target) => reactionsTo(snapshot, plan, target.who).length > 0);
  const record = yield* rollSetup(snapshot, who, setup, mayReact ? undefined : byVerdicts(whole, snapshot.settings));
  const first = judged({ ...plan, record, faces: null }, snapshot.settings);
  const strike = mayReact ? withReactions(snapshot, first) : first;
  if (needsAmount(strike)) strike.faces = yield* rollAmount(who, strike);
  return strike;
}

/** K11: which stunts suit it. */
export const stuntsFitting = ({ spell, parts, targets }: Strike): Occasion => ({
  against: targets.flatMap(({ who }) => who ?? []),
  kinds: stuntKindsFor(spell ? "spell" : "attack"),
  damaging: parts.length > 0 && !spell?.healing,
});

/** A strike with its PF spent by a standing order. */
export function* withStunts(
  snapshot: AgeSnapshot,
  who: string,
  strike: Strike,
  stunts: readonly NamedStunt[] = [],
): Asking<Strike> {
  return stunts.length && strike.record.outcome.stuntPoints
    ? yield* buyInOrder(snapshot, who, strike, stunts, stuntsFitting(strike))
    : strike;
}

export const boughtDice = (strike: Strike): number[] =>
  strike.stuntDice?.slice(0, boughtEffects(strike).damageDice) ?? [];
