/** A strike is an attack or a spell once rolled: its verdicts, its damage or healing, and what that does to each target. */
import type { Origin } from "#engine/action/action.ts";
import { addEffect, type Change } from "#engine/change.ts";
import { modified, about } from "#engine/powers/modifiers.ts";
import { reactionWith, type Reaction } from "#engine/powers/reactions.ts";
import { struck, setOff } from "#engine/powers/triggers.ts";
import { insideEffect, landing } from "#engine/powers/landing.ts";
import type { Use } from "#engine/powers/use.ts";
import type { Picks, Context } from "#engine/powers/vocabulary.ts";
import { roll, Impossible, type Application, type Asking, type Procedure } from "#engine/procedure.ts";
import { total, type Term } from "#engine/terms.ts";
import { resolveAttack } from "./hit.ts";
import type { Attribute } from "#age/rules/attributes.ts";
import { reactionsTo, reacting, reactionCost } from "./strike-powers.ts";
import { landBlow, landHealing } from "#age/harm/rules/blow.ts";
import {
  conditionChanges,
  boughtEffects,
  paidFor,
  isForTarget,
  buyInOrder,
  type Occasion,
  type StuntState,
  type StuntCondition,
  type NamedStunt,
} from "#age/stunts/rules/buy.ts";
import type { AgeCharacter, AgeSnapshot } from "#age/character/rules/character.ts";
import { withAffinities } from "#age/rules/damage-types.ts";
import { resolveDamage, rolledParts, type DamagePart } from "#age/rules/damage.ts";
import { resistedParts, resolveCasting, type Spell } from "#age/rules/spell-roll.ts";
import type { Part } from "#age/rules/parts.ts";
import type { RuleSettings } from "#age/rules/settings.ts";
import { stuntKindsFor } from "#age/stunts/rules/purse.ts";
import type { Target } from "./targets.ts";
import { sum } from "#age/rules/terms.ts";
import type { Dice } from "#age/rules/test.ts";
import { asTest, judgeTest } from "#age/test/rules/test-terms.ts";
import { rollSetup, stuntDieOf, sumOfFaces, type TestSetup } from "#age/test/rules/roll-test.ts";
import { VOCABULARY } from "#age/vocabulary.ts";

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

/** What the parts came to that the target at a place takes or, with no place, that all do. */
function partsOf(strike: Strike, place = -1): DamagePart[] {
  const amounts = strike.faces ? rolledParts(strike.parts, strike.faces, boughtDice(strike)) : [];
  return amounts.flatMap((amount, index) => {
    const { only, type } = strike.parts[index] ?? {};
    return only && !only.includes(place) ? [] : { ...amount, type };
  });
}

const sumOf = (parts: DamagePart[]): number => resolveDamage({ parts, reduction: 0 }).rolled;

/** The damage or healing rolled, which anyone may see. */
export const rolledAmount = (strike: Strike): number => sumOf(partsOf(strike));

/** M4: Poder de Feitiço, with stunts. */
export const powerOf = (strike: Strike): number => (strike.spell?.power ?? 0) + boughtEffects(strike).spellpower;

/** M4: whether a target resisted, as the spell's power stands. */
export const hasResisted = (strike: Strike, { resistance }: Target): boolean =>
  resistance !== null && resistance.outcome.total - powerOf(strike) >= (strike.spell?.resistMargin ?? 0);

export const mustResist = ({ spell }: Strike, target: Target): boolean =>
  Boolean(spell && spell.resist !== "none" && target.who && target.hit) && !target.resistance && target.amount === null;

/** Whether it does anything to those whom it hits. */
export const affectsTargets = (strike: Strike): boolean =>
  strike.parts.length > 0 ||
  (strike.spell?.condition ?? "none") !== "none" ||
  boughtEffects(strike).conditions.length > 0 ||
  Boolean(strike.spell?.use) ||
  (strike.bought ?? []).some(({ rules }) => rules?.some(isForTarget));

/** The places of the targets who are hit, are affected, and have nothing left to roll. */
export function readyTargets(strike: Strike): number[] {
  if (!affectsTargets(strike)) return [];
  const unrolled = needsAmount(strike);
  return strike.targets.flatMap((target, index) => {
    const waits = mustResist(strike, target) || ((unrolled || target.reaction === "open") && target.amount === null);
    return target.who && target.hit && !waits ? [index] : [];
  });
}

/** K5, M3, M4: the Saúde that a target would lose or regain, and the changes that do it. */
export function amountFor(strike: Strike, target: Target, victim: AgeCharacter): { amount: number; changes: Change[] } {
  const { spell, nonLethal } = strike;
  const { modifiers = [] } = target;
  // What is added counts once, on the first part. What multiplies counts on each.
  const onFirst = about(modifiers, "damage");
  const onOthers = onFirst.filter(({ how }) => how !== "add");
  const dealt = partsOf(strike, strike.targets.indexOf(target)).map((part, index) => ({
    ...part,
    amount: Math.floor(modified(part.amount, index ? onOthers : onFirst)),
  }));
  const rolled = spell?.healing ? dealt : withAffinities(dealt, victim.numbers.affinities);
  const parts = spell && hasResisted(strike, target) ? resistedParts(rolled, spell.resisted) : rolled;
  if (spell?.healing) {
    const amount = target.amount ?? sumOf(parts);
    return { amount, changes: landHealing(victim, amount) };
  }
  const { halveReduction } = boughtEffects(strike);
  const { damage, changes } = landBlow(victim, {
    parts,
    halveReduction,
    nonLethal,
    modifiers,
    typed: true,
    final: target.amount,
  });
  return { amount: damage, changes };
}

export const targetKey = (index: number): string => `target${index}`;

function changesFor(
  snapshot: AgeSnapshot,
  strike: Strike,
  target: Target,
  victim: AgeCharacter,
  origin: Origin,
): Change[] {
  const { spell } = strike;
  const changes = strike.parts.length ? amountFor(strike, target, victim).changes : [];
  const { item, facts, picks, bought = [] } = strike;
  const source = { who: origin.who, key: spell?.castAs ?? origin.key };
  if (hasResisted(strike, target)) {
    const { use } = spell ?? {};
    return use?.zone ? [...changes, addEffect(insideEffect({ ...use, user: origin.who }, use.zone))] : changes;
  }
  if (facts)
    changes.push(
      struck({ by: origin.who, item, facts, picks }),
      ...bought.flatMap(({ name, rules = [] }) => rules.filter(isForTarget).map((rule) => setOff(name, rule))),
    );
  if (spell?.use) {
    const use = { ...spell.use, user: origin.who, keptBy: source.key, targets: [{ who: victim.id, resistance: null }] };
    changes.push(...landing(VOCABULARY, snapshot, use, 0));
  }
  changes.push(...conditionChanges(boughtEffects(strike).conditions));
  if (spell) changes.push(...conditionChanges([spell.condition], spell.upkeep ? { source } : undefined));
  return changes;
}

/** What a strike does to some of its targets; by default, to all who are ready. One who is gone gets no changes. */
export const strikeApplications = (
  snapshot: AgeSnapshot,
  strike: Strike,
  origin: Origin,
  places: readonly number[] = readyTargets(strike),
): Application[] =>
  places.flatMap((index) => {
    const target = strike.targets[index];
    if (!target?.who) return [];
    const victim = snapshot.characters.get(target.who);
    return {
      who: target.who,
      key: targetKey(index),
      changes: victim ? changesFor(snapshot, strike, target, victim, origin) : [],
    };
  });
