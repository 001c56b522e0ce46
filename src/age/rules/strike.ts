/** A strike is an attack or a spell once rolled: its verdicts, its damage or healing, and what that does to each target. */
import type { Change } from "../../core/engine/change.ts";
import { roll, type Application, type Asking } from "../../core/engine/procedure.ts";
import { total, type Term } from "../../core/engine/terms.ts";
import { resolveAttack } from "./attack.ts";
import { landBlow, landHealing } from "./blow.ts";
import { conditionChanges, effectsOf, paidFor, type StuntState } from "./buying.ts";
import type { AgeCharacter, AgeSnapshot } from "./character.ts";
import { resolveDamage, rolledParts, type DamagePart } from "./damage.ts";
import { resistedParts, resolveCasting } from "./magic.ts";
import type { Part } from "./parts.ts";
import type { RuleSettings } from "./settings.ts";
import type { Spell } from "./spell.ts";
import { stuntKindsFor, type StuntPurse } from "./stunts.ts";
import type { Target } from "./targets.ts";
import { sum } from "./terms.ts";
import { asTest, rollSetup, type TestSetup } from "./testing.ts";

/** A spell as it was cast. */
export interface Casting extends Pick<Spell, "resist" | "resisted" | "condition" | "action" | "upkeep"> {
  price: Term[];
  healing: boolean;
  /** Poder de Feitiço, before stunts. */
  power: number;
  /** T3: the smallest margin by which a target resists. */
  resistMargin: number;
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
  return roll(who, "damage", dice, { modifier: sum(parts.map(({ bonus }) => bonus)), options: { parts } });
}

/** Rolls the test and, if it lands, the damage or healing. */
export function* rollStrike(snapshot: AgeSnapshot, who: string, { setup, ...plan }: StrikePlan): Asking<Strike> {
  const record = yield* rollSetup(snapshot, who, setup);
  const strike = judged({ ...plan, record, faces: null }, snapshot.settings);
  if (needsAmount(strike)) strike.faces = yield* rollAmount(who, strike);
  return strike;
}

/** K11: which stunts suit it. */
export const stuntsFitting = ({ spell, parts }: Strike): Pick<StuntPurse, "kinds" | "damaging"> => ({
  kinds: stuntKindsFor(spell ? "spell" : "attack"),
  damaging: parts.length > 0 && !spell?.healing,
});

export const boughtDice = (strike: Strike): number[] => strike.stuntDice?.slice(0, effectsOf(strike).damageDice) ?? [];

const partsOf = (strike: Strike): DamagePart[] =>
  strike.faces ? rolledParts(strike.parts, strike.faces, boughtDice(strike)) : [];

const sumOf = (parts: DamagePart[]): number => resolveDamage({ parts, reduction: 0 }).rolled;

/** The damage or healing rolled, which anyone may see. */
export const rolledAmount = (strike: Strike): number => sumOf(partsOf(strike));

/** M4: Poder de Feitiço, with stunts. */
export const powerOf = (strike: Strike): number => (strike.spell?.power ?? 0) + effectsOf(strike).spellpower;

/** M4: whether a target resisted, as the spell's power stands. */
export const hasResisted = (strike: Strike, { resistance }: Target): boolean =>
  resistance !== null && resistance.outcome.total - powerOf(strike) >= (strike.spell?.resistMargin ?? 0);

export const mustResist = ({ spell }: Strike, target: Target): boolean =>
  Boolean(spell && spell.resist !== "none" && target.who && target.hit) && !target.resistance && target.amount === null;

/** Whether it does anything to those whom it hits. */
export const affectsTargets = (strike: Strike): boolean =>
  strike.parts.length > 0 || (strike.spell?.condition ?? "none") !== "none" || effectsOf(strike).conditions.length > 0;

/** The places of the targets who are hit, are affected, and have nothing left to roll. */
export function readyTargets(strike: Strike): number[] {
  if (!affectsTargets(strike)) return [];
  const unrolled = needsAmount(strike);
  return strike.targets.flatMap((target, index) => {
    const waits = mustResist(strike, target) || (unrolled && target.amount === null);
    return target.who && target.hit && !waits ? [index] : [];
  });
}

/** K5, M3, M4: the Saúde that a target would lose or regain, and the changes that do it. */
export function amountFor(strike: Strike, target: Target, victim: AgeCharacter): { amount: number; changes: Change[] } {
  const { spell, nonLethal } = strike;
  const rolled = partsOf(strike);
  const parts = spell && hasResisted(strike, target) ? resistedParts(rolled, spell.resisted) : rolled;
  if (spell?.healing) {
    const amount = target.amount ?? sumOf(parts);
    return { amount, changes: landHealing(victim, amount) };
  }
  const { halveReduction } = effectsOf(strike);
  const { damage, changes } = landBlow(victim, { parts, halveReduction, nonLethal, final: target.amount });
  return { amount: damage, changes };
}

export const targetKey = (index: number): string => `target${index}`;

/** Who struck, and the id of that casting, which a spell's conditions last by if it is kept up. */
export interface Origin {
  who: string;
  key: string;
}

function changesFor(strike: Strike, target: Target, victim: AgeCharacter, origin: Origin): Change[] {
  const { spell } = strike;
  const changes = strike.parts.length ? amountFor(strike, target, victim).changes : [];
  if (hasResisted(strike, target)) return changes;
  changes.push(...conditionChanges(effectsOf(strike).conditions));
  if (spell) changes.push(...conditionChanges([spell.condition], spell.upkeep ? { source: origin } : undefined));
  return changes;
}

/** What a strike does to some of its targets; by default, to all who are ready. One who is gone gets no changes. */
export const strikeApplications = (
  { characters }: AgeSnapshot,
  strike: Strike,
  origin: Origin,
  places: readonly number[] = readyTargets(strike),
): Application[] =>
  places.flatMap((index) => {
    const target = strike.targets[index];
    if (!target?.who) return [];
    const victim = characters.get(target.who);
    return {
      who: target.who,
      key: targetKey(index),
      changes: victim ? changesFor(strike, target, victim, origin) : [],
    };
  });
