/** What a fighter may declare before the dice, and what it costs. */
import { integer, measure, whole } from "#engine/check.ts";
import type { RuleSettings } from "#alpha/rules/settings.ts";
import { sum, swiftness, term, type Sum } from "#alpha/rules/sums.ts";
import type { Traits } from "#alpha/rules/traits.ts";
import { ammoCapacity, rangeMetres } from "#alpha/rules/derived.ts";

export interface AttackChoice {
  H: number;
  PdF: number;
  /** PM in hand. */
  pm: number;
  ranged?: boolean;
  profile?: Traits;
  /** Levels of Ataque Especial put into each attack. */
  special?: number;
  /** How many attacks, 1 if left out. */
  attacks?: number;
  /** Shots fired since the last reload. */
  ammoUsed?: number;
  /** Metres to the target, if known. */
  distance?: number | null;
}

export type AttackRefusal = "special" | "attacks" | "pm" | "ammo";

export interface AttackPlan {
  /** The limits for the dialog. */
  maxSpecial: number;
  maxAttacks: number;
  pmCost: number;
  /** Shots to add to `ammoUsed`: 0 in melee or with unlimited ammunition. */
  shots: number;
  /** Shots in hand before the attack; null if they are not counted. */
  ammoLeft: number | null;
  /** Pass it on to the attacker, who then has PdF−1. */
  beyondRange: boolean;
  /** Limits that the choice breaks. The costs hold even so, for a narrator who overrules them. */
  refusals: AttackRefusal[];
}

/** K6, K7, K8: the limits and costs of an attack. Each attack of a series pays for its own Ataque Especial. */
export function planAttack(choice: AttackChoice, settings: Partial<RuleSettings> = {}): AttackPlan {
  const { H, PdF, pm, ranged, profile = {}, special = 0, attacks = 1, ammoUsed = 0, distance } = choice;
  whole("H", H);
  const maxSpecial = (ranged ? profile.specialRanged : profile.specialMelee) ?? 0;
  const maxAttacks = (ranged ? profile.multipleShot : profile.multipleAttack) ? Math.max(1, H) : 1;
  const pmCost = whole("attacks", attacks, 1) * (whole("special", special) + (attacks > 1 ? 1 : 0));
  const capacity = ranged ? ammoCapacity(PdF, profile, settings) : null;
  const ammoLeft = capacity === null ? null : Math.max(0, capacity - whole("ammoUsed", ammoUsed));
  const range = (ranged ? rangeMetres(PdF, settings) : null) ?? Infinity;
  const refusals: AttackRefusal[] = [];
  if (special > maxSpecial) refusals.push("special");
  if (attacks > maxAttacks) refusals.push("attacks");
  if (pmCost > whole("pm", pm)) refusals.push("pm");
  if (attacks > (ammoLeft ?? Infinity)) refusals.push("ammo");
  const beyondRange = measure("distance", distance ?? 0) > range;
  return { maxSpecial, maxAttacks, pmCost, shots: ammoLeft === null ? 0 : attacks, ammoLeft, beyondRange, refusals };
}

export interface DodgeChoice {
  H: number;
  attackerH: number;
  profile?: Traits;
  modifier?: number;
  /** Dodges already tried this round. */
  used?: number;
  /** K4: as on the defender. */
  defenceless?: boolean;
  fromBehind?: boolean;
}

export interface DodgePlan {
  /** Pass `target.total` to `resolveTest` or `testOdds` as the value. */
  target: Sum;
  /** Dodges left this round, before this one. */
  left: number;
  refusal: "defenceless" | "noDodges" | null;
}

/** K5: a dodge tests H − the attacker's H, with Aceleração or Teleporte, at most H times a round. */
export function planDodge(choice: DodgeChoice): DodgePlan {
  const { H, attackerH, profile = {}, modifier = 0, used = 0, defenceless, fromBehind } = choice;
  const target = sum(
    term("H", whole("H", H)),
    term("attackerH", -whole("attackerH", attackerH)),
    swiftness(profile),
    term("modifier", integer("modifier", modifier)),
  );
  const left = Math.max(0, H - whole("used", used));
  return { target, left, refusal: defenceless || fromBehind ? "defenceless" : left ? null : "noDodges" };
}
