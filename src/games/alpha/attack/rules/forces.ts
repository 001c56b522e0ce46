import type { Dice } from "#engine/procedure.ts";
import { SCALES, type DamageTag, type Scale } from "#alpha/rules/characteristics.ts";
import { face, integer, measure, oneOf, whole } from "#engine/check.ts";
import { sum, term, type Sum } from "#alpha/rules/sums.ts";
import type { Traits } from "#alpha/rules/traits.ts";
import { protectionAgainst, type Soak } from "./protection.ts";

export interface Attacker {
  H: number;
  /** F, or PdF if `ranged`. */
  power: number;
  /** Left out only when asking for odds. */
  die?: number;
  ranged?: boolean;
  /** K8: levels of Ataque Especial, +2 power each. */
  special?: number;
  /** K7: power −1. */
  beyondRange?: boolean;
  /** K3: added to the power, so a critical doubles it. */
  powerBonus?: number;
  /** K3: added to FA, never doubled. */
  bonus?: number;
  damageTypes?: DamageTag[];
  scale?: Scale;
  /** The lowest face that is a critical, and what a critical multiplies the power by: 6 and 2 unless given. */
  criticalFrom?: number;
  criticalTimes?: number;
  /** Its die is a 6, and is not rolled. */
  sure?: boolean;
  /** A fixed FA: it has no die, and so no critical. */
  dieless?: boolean;
  soaks?: Soak[];
  /** A dodge does not avoid it, and adds so much to FD instead. */
  graze?: number;
  /** K10: steps that rules add to its scale. */
  scaleShift?: number;
  /** Tiro Carregável: the power counts once more. */
  charged?: boolean;
  /** Terms that this FA does not have. H still counts against a dodge. */
  without?: ("power" | "H")[];
  /** Dice beyond the first, and their sum once they are rolled. */
  extraDice?: Dice[];
  extra?: number;
}

export interface Defender {
  H: number;
  A: number;
  /** Left out when asking for odds, and not read if `defenceless` or `fromBehind`. */
  die?: number;
  /** K4: surprised or unable to move. */
  defenceless?: boolean;
  /** K4: failed the test against an attack from behind. */
  fromBehind?: boolean;
  /** K3: added to A, so it doubles with A. */
  armourBonus?: number;
  /** K3: added to FD, never doubled. */
  bonus?: number;
  profile?: Traits;
  scale?: Scale;
  scaleShift?: number;
  /** Those of the attack that it meets. */
  soaks?: Soak[];
  /** What its dodge adds to FD, against an attack that no dodge avoids. */
  graze?: number;
}

export interface Attack {
  attacker: Attacker;
  defender: Defender;
}

/** FA or FD with its terms. `critical` says that the die was a 6. */
export interface Force extends Sum {
  critical: boolean;
}

export interface AttackOutcome {
  fa: Force;
  fd: Force;
  /** FA − FD, never below 0, before scale and Invulnerabilidade. */
  margin: number;
  /** K9: the defender's traits that met this damage. */
  extraArmour: boolean;
  vulnerability: boolean;
  invulnerability: boolean;
  /** K10: steps that the attacker is above the target; negative if below. */
  scaleSteps: number;
  damage: number;
}

/** The face that an FA counts: 0 if it has no die. */
export function dieOf({ dieless, sure }: Pick<Attacker, "dieless" | "sure">, rolled: number | undefined): number {
  if (dieless) return 0;
  return sure ? 6 : face("attacker.die", rolled);
}

export const isCritical = (attacker: Attacker, rolled: number | undefined): boolean =>
  dieOf(attacker, rolled) >= (attacker.criticalFrom ?? 6);

/** K2, K3, K7, K8: FA = power + H + 1d, and a 6 doubles the power. Penalties stop the power at 0. */
export function attackForce(attacker: Attacker): Force {
  const { H, power, ranged, special = 0, beyondRange, powerBonus = 0, bonus = 0 } = attacker;
  const { criticalTimes = 2, charged = false, without = [], extra = 0 } = attacker;
  const die = dieOf(attacker, attacker.die);
  const critical = isCritical(attacker, die);
  const times = (critical ? criticalTimes : 1) + Number(charged);
  const raised = whole("attacker.power", power) + 2 * whole("attacker.special", special);
  const change = Math.max(integer("attacker.powerBonus", powerBonus), -raised);
  const force = sum(
    ...(without.includes("power") ? [] : [term(ranged ? "PdF" : "F", power, times)]),
    term("specialAttack", 2 * special, times),
    term("powerBonus", change, times),
    term("range", beyondRange && raised + change > 0 ? -1 : 0, times),
    ...(without.includes("H") ? [] : [term("H", whole("attacker.H", H))]),
    term("die", die),
    term("extraDice", extra),
    term("bonus", integer("attacker.bonus", bonus)),
  );
  return { ...force, critical };
}

/** K4: whether FD takes a die. */
export function rollsDefence({
  defenceless,
  fromBehind,
  soaks,
}: Pick<Defender, "defenceless" | "fromBehind" | "soaks">): boolean {
  return !defenceless && !fromBehind && !soaks?.includes("armour");
}

/**
 * K2, K3, K4, K9: FD = A + H + 1d; A alone if defenceless; A + 1 from behind. A 6 doubles A and so does Armadura
 * Extra, making ×3 together. Vulnerabilidade makes A count for nothing, whatever else applies.
 */
export function defenceForce(defender: Defender, damageTypes?: readonly DamageTag[]): Force {
  const { H, A, defenceless, fromBehind, armourBonus = 0, bonus = 0, profile, soaks = [], graze = 0 } = defender;
  whole("defender.H", H);
  const die = rollsDefence(defender) ? face("defender.die", defender.die) : 0;
  const critical = die === 6;
  const { extraArmour, bare } = protectionAgainst(profile, damageTypes, soaks);
  const times = bare ? 0 : 1 + Number(critical) + Number(extraArmour);
  const armour = Math.ceil(whole("defender.A", A) / (soaks.includes("halfArmour") ? 2 : 1));
  const skilled = die > 0 && !soaks.includes("armourDie") && !soaks.includes("noSkill");
  const force = sum(
    term("A", armour, times),
    term("armourBonus", Math.max(integer("defender.armourBonus", armourBonus), -armour), times),
    ...(skilled ? [term("H", H)] : []),
    term("die", die),
    term("fromBehind", fromBehind && !defenceless ? 1 : 0),
    term("graze", graze),
    term("bonus", integer("defender.bonus", bonus)),
  );
  return { ...force, critical };
}

export const scaleIndex = (
  name: string,
  { scale = "ningen", scaleShift = 0 }: Pick<Attacker, "scale" | "scaleShift">,
): number => Math.max(0, Math.min(SCALES.length - 1, SCALES.indexOf(oneOf(name, scale, SCALES)) + scaleShift));

/** K2–K4, K9, K10: one attack in full. Scale and Invulnerabilidade combine before the one rounding down. */
export function attackOutcome({ attacker, defender }: Attack): AttackOutcome {
  const { damageTypes } = attacker;
  const fa = attackForce(attacker);
  const fd = defenceForce(defender, damageTypes);
  const margin = Math.max(0, fa.total - fd.total);
  const { vulnerability, extraArmour, invulnerability } = protectionAgainst(
    defender.profile,
    damageTypes,
    defender.soaks,
  );
  const scaleSteps = scaleIndex("attacker.scale", attacker) - scaleIndex("defender.scale", defender);
  const tens = scaleSteps - Number(invulnerability);
  const damage = Math.floor((margin * 10 ** Math.max(0, tens)) / 10 ** Math.max(0, -tens));
  return { fa, fd, margin, extraArmour, vulnerability, invulnerability, scaleSteps, damage };
}

/** K2: FA, FD and damage as plain numbers. */
export function resolveAttack(attack: Attack): { fa: number; fd: number; damage: number } {
  const { fa, fd, damage } = attackOutcome(attack);
  return { fa: fa.total, fd: fd.total, damage };
}

/** V3: how many dice a fall deals: one for each full 10 m. */
export function fallDice(metres: number): number {
  return Math.floor(measure("metres", metres) / 10);
}

/** V3: what is left of a fall's total against an FD of A alone. */
export const fallDamage = (fa: number, A: number): number => Math.max(0, fa - A);

/** V3: a fall's dice against an FD of A alone. */
export function resolveFall({ dice, A }: { dice: readonly number[]; A: number }): {
  fa: number;
  fd: number;
  damage: number;
} {
  const fa = dice.reduce((total, die) => total + face("dice", die), 0);
  return { fa, fd: whole("A", A), damage: fallDamage(fa, A) };
}
