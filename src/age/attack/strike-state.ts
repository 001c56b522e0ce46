/** What the card of an attack or a spell stores, and what follows from it for each target. */
import { total, type Term } from "../../core/engine/terms.ts";
import type { Mark } from "./targets.ts";
import { ageData } from "../data/actor.ts";
import type { Part } from "../data/formula.ts";
import type { SpellModel } from "../data/spell.ts";
import { asTest, judge, type TestRecord } from "../test/record.ts";
import { resolveAttack } from "../rules/attack.ts";
import { resolveDamage, rolledParts, type DamagePart } from "../rules/damage.ts";
import { resistedParts, resolveCasting } from "../rules/magic.ts";
import { ruleSettings } from "../settings.ts";
import { dropUnpaid, effectsOf, type StuntState } from "../stunts/picker.ts";

export interface Target extends Mark {
  /** Null if there was no Defesa to judge by. */
  hit: boolean | null;
  margin: number | null;
  /** The narrator's own number for the Saúde lost or regained. */
  amount: number | null;
  resistance: TestRecord | null;
}

/** A spell as it was cast. */
export interface Casting extends Pick<SpellModel, "resist" | "resisted" | "condition" | "action" | "upkeep"> {
  price: Term[];
  healing: boolean;
  /** Poder de Feitiço, before stunts. */
  power: number;
}

export interface StrikeState extends StuntState {
  name: string;
  targets: Target[];
  parts: Part[];
  /** The faces of the parts' dice; null until something is hit. */
  faces: number[] | null;
  nonLethal: boolean;
  /** The Mirar that it spends. */
  aim: number;
  spell: Casting | null;
}

/** K4, M1: sets each target's verdict, and the PF that the roll gives. */
export function judgeTargets(state: StrikeState): void {
  const { record, targets } = state;
  const test = { ...asTest(record), dice: record.dice };
  if (state.spell) {
    const defenses = targets.map(({ defense }) => defense);
    const { hits } = resolveCasting({ ...test, target: record.target ?? 0, defenses }, ruleSettings());
    targets.forEach((target, index) => (target.hit = hits[index] ?? false));
    return;
  }
  const against = targets.map(({ defense, terms }) => ({ defense, modifier: total(terms) }));
  const result = resolveAttack({ ...test, targets: against }, ruleSettings());
  result.targets.forEach(({ success, margin }, index) => Object.assign(targets[index] ?? {}, { hit: success, margin }));
  const [lone, ...more] = result.targets;
  const outcome = lone && !more.length ? lone : { ...record.outcome, stuntPoints: result.stuntPoints };
  state.record = { ...record, outcome };
  dropUnpaid(state);
}

/** Whether the roll reaches anyone, or may yet. */
export const lands = ({ record, targets }: StrikeState): boolean =>
  targets.length ? targets.some(({ hit }) => hit !== false) : record.outcome.success === true;

export const needsAmount = (state: StrikeState): boolean => state.parts.length > 0 && !state.faces && lands(state);

export const boughtDice = (state: StrikeState): number[] =>
  state.stuntDice?.slice(0, effectsOf(state).damageDice) ?? [];

const partsOf = (state: StrikeState): DamagePart[] =>
  state.faces ? rolledParts(state.parts, state.faces, boughtDice(state)) : [];

/** The damage or healing rolled, which anyone may see. */
export const rolledAmount = (state: StrikeState): number =>
  resolveDamage({ parts: partsOf(state), reduction: 0 }).rolled;

/** M4: Poder de Feitiço, with stunts. */
export const powerOf = (state: StrikeState): number => (state.spell?.power ?? 0) + effectsOf(state).spellpower;

/** M4: whether a target resisted, as the spell's power now stands. */
export const hasResisted = (state: StrikeState, { resistance }: Target): boolean =>
  resistance !== null && judge({ ...resistance, target: powerOf(state) }, resistance.dice).outcome.success === true;

export const mustResist = ({ spell }: StrikeState, target: Target): boolean =>
  Boolean(spell && spell.resist !== "none" && target.subject && target.hit) &&
  !target.resistance &&
  target.amount === null;

/** K5, M3, M4: the Saúde that a target would lose or regain. */
export function amountFor(state: StrikeState, target: Target, actor: Actor): number {
  const { spell } = state;
  const parts = spell && hasResisted(state, target) ? resistedParts(partsOf(state), spell.resisted) : partsOf(state);
  const reduction = spell?.healing ? 0 : ageData(actor).reduction.value;
  return target.amount ?? resolveDamage({ parts, reduction, halveReduction: effectsOf(state).halveReduction }).damage;
}

/** Whether a target is hit and has nothing left to roll. */
export const isReady = (state: StrikeState, target: Target): boolean =>
  Boolean(target.subject && target.hit) && !mustResist(state, target) && !needsAmount(state);

/** Whether the card does anything to those whom it hits. */
export const affectsTargets = (state: StrikeState): boolean =>
  state.parts.length > 0 || (state.spell?.condition ?? "none") !== "none" || effectsOf(state).conditions.length > 0;
