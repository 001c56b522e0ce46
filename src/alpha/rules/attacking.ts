/** K2, K6–K8, C5: an attack, from what the attacker chooses to the damage landing. */
import { poolOf } from "../../core/engine/character.ts";
import { object, present, roll, type Procedure, type Result } from "../../core/engine/procedure.ts";
import { total, type Term } from "../../core/engine/terms.ts";
import type { Phrase } from "../../core/engine/text.ts";
import { cannotAct } from "./able.ts";
import { attackForce, type Attacker, type Force } from "./attack.ts";
import { bonusTerms, type AlphaCharacter, type AlphaSnapshot } from "./character.ts";
import type { DamageTag } from "./characteristics.ts";
import { dealBlows } from "./defence.ts";
import { defendByOrder, dodgeTallies, type Approach, type Incoming, type TargetRecord } from "./defending.ts";
import { landBlow } from "./down.ts";
import { planAttack, type AttackPlan } from "./options.ts";
import { pay, type Price } from "./price.ts";
import { spellOf } from "./spell.ts";

/** K2: how far off, in metres, a target of a melee attack may stand. */
export const MELEE_REACH = 10;

export interface AttackChoices {
  ranged: boolean;
  /** The id of the spell that attacks, or "". */
  spell: string;
  targets: readonly string[];
  approach: Approach;
  attacks: number;
  /** Levels of Ataque Especial. */
  special: number;
  /** Added to F or PdF, so that a critical doubles it. */
  powerBonus: number;
  /** Added to FA. */
  bonus: number;
  damageType: DamageTag;
  magic: boolean;
  /** Metres to all the targets; null to go by `distances`. */
  distance: number | null;
  /** Metres to each target, where known. */
  distances: readonly (number | null)[];
  /** A spell's PM. */
  cost: number;
}

/** The choices of a character's plain attack, or of a spell's. */
export function usualAttack(character: AlphaCharacter, given: Partial<AttackChoices> = {}): AttackChoices {
  const spell = given.spell ? spellOf(character, given.spell).system : undefined;
  const ranged = Boolean(spell ?? given.ranged);
  return {
    ranged,
    spell: given.spell ?? "",
    targets: [],
    approach: "open",
    attacks: 1,
    special: 0,
    powerBonus: 0,
    bonus: 0,
    damageType: spell?.attack.damageType ?? character.system.damageTypes[ranged ? "PdF" : "F"],
    magic: Boolean(spell),
    distance: null,
    distances: [],
    cost: spell?.cost ?? 0,
  };
}

export interface GatheredAttack {
  attacker: Attacker;
  approach: Approach;
  /** They add up to the attacker's `bonus`. */
  bonuses: Term[];
  attacks: number;
  limits: AttackPlan;
  cost: Required<Price>;
  /** Those that still exist. */
  targets: Pick<TargetRecord, "who" | "beyondRange">[];
  objections: Phrase[];
}

/** Everything that bears on FA, with its price and objections. A spell spends no ammunition and reaches as far as sight. */
export function gatherAttack(snapshot: AlphaSnapshot, who: string, given: Partial<AttackChoices> = {}): GatheredAttack {
  const character = present(snapshot, who);
  const usual = usualAttack(character, given);
  const choices = { ...usual, ...given };
  const { approach, attacks, special, powerBonus, damageType, magic } = choices;
  const { ranged } = usual;
  const { stats, profile } = character.numbers;
  const { ammoUsed, scale } = character.system;
  const spell = choices.spell ? spellOf(character, choices.spell) : undefined;
  const pm = poolOf(character, "mana").value;
  const declared = { H: stats.H, PdF: stats.PdF, pm, ranged: ranged && !spell, profile, special, attacks, ammoUsed };
  const planAt = (distance: number | null): AttackPlan => planAttack({ ...declared, distance }, snapshot.settings);
  const limits = planAt(choices.distance);

  const down = cannotAct(character);
  const objections: Phrase[] = down ? [down] : [];
  for (const id of limits.refusals) objections.push({ key: `Alpha.Refusal.${id}` });
  if (choices.cost > pm) objections.push({ key: "Alpha.Refusal.pm" });
  const targets = choices.targets.flatMap((target, index) => {
    if (!snapshot.characters.has(target)) return [];
    const metres = choices.distance ?? choices.distances[index] ?? null;
    if (!ranged && metres !== null && metres > MELEE_REACH) {
      const slots = { metres: Math.ceil(metres), reach: MELEE_REACH };
      objections.push({ key: "Alpha.Refusal.farOff", about: target, slots });
    }
    return [{ who: target, beyondRange: ranged && metres !== null && planAt(metres).beyondRange }];
  });

  const bonuses = bonusTerms(character, "attack");
  if (spell?.system.attack.bonus) bonuses.push({ key: "Alpha.Attack.SpellBonus", value: spell.system.attack.bonus });
  if (choices.bonus) bonuses.push({ key: "Alpha.Attack.Field.bonus", value: choices.bonus });
  const attacker: Attacker = {
    H: stats.H,
    power: spell?.system.attack.power ?? (ranged ? stats.PdF : stats.F),
    ranged,
    special,
    powerBonus,
    beyondRange: targets.length ? targets.every(({ beyondRange }) => beyondRange) : limits.beyondRange,
    bonus: total(bonuses),
    damageTypes: magic && damageType !== "magic" ? [damageType, "magic"] : [damageType],
    scale,
  };
  const cost = { pm: limits.pmCost + choices.cost, shots: limits.shots };
  return { attacker, approach, bonuses, attacks, limits, cost, targets, objections };
}

/** A rolled attack, as its card stores it. */
export interface AttackRecord<Target extends TargetRecord = TargetRecord> extends Incoming {
  bonuses: Term[];
  /** The FA of each die. */
  forces: Force[];
  cost: Required<Price>;
  targets: Target[];
}

/** What an attack uses up as it is made: its price, and the dodges that standing orders tried. */
export const attackSpending = (
  snapshot: Pick<AlphaSnapshot, "fights">,
  who: string,
  { cost, targets }: Pick<AttackRecord, "cost" | "targets">,
): Omit<Result<unknown>, "outcome"> => ({ changes: pay(who, cost), tallies: dodgeTallies(snapshot, targets) });

/** Rolls the FAs, and every defence that waits for nobody. The others are `defend`'s, and the damage `applyDamage`'s. */
export function* attack(
  snapshot: AlphaSnapshot,
  who: string,
  choices: Partial<AttackChoices>,
): Procedure<AttackRecord> {
  const { attacker, approach, bonuses, attacks, cost, targets, objections } = gatherAttack(snapshot, who, choices);
  yield* object(...objections);
  const dice = yield* roll(who, "attack", attacks);
  const forces = dice.map((die) => attackForce({ ...attacker, die }));
  const outcome: AttackRecord = { attacker, approach, bonuses, dice, forces, cost, targets: [] };
  const dealt = dealBlows(attacks, targets.length);
  for (const [index, aimed] of targets.entries()) {
    const target: TargetRecord = { ...aimed, blows: dealt[index] ?? [], defence: null, adjusted: null };
    target.defence = yield* defendByOrder(snapshot, outcome, target);
    outcome.targets.push(target);
  }
  return { outcome, ...attackSpending(snapshot, who, outcome) };
}

/** The damage that a target is due; 0 until it has defended. */
export const damageTo = ({ defence, adjusted }: TargetRecord): number => (defence ? (adjusted ?? defence.damage) : 0);

export const damageKey = (index: number): string => `damage${index}`;

/** Lands the damage on the targets that `due` picks. One that is gone holds up no other. */
export function* applyDamage<Target extends TargetRecord>(
  { characters }: AlphaSnapshot,
  { targets }: AttackRecord<Target>,
  due: (target: Target, index: number) => boolean = () => true,
): Procedure<null> {
  const changes = targets.flatMap((target, index) => {
    const [character, damage] = [characters.get(target.who), damageTo(target)];
    if (!character || !(damage > 0) || !due(target, index)) return [];
    return [{ who: target.who, key: damageKey(index), changes: landBlow(character, damage) }];
  });
  return { outcome: null, changes };
}
