/** From what an attacker chooses to the numbers, costs and refusals that follow. */
import { readNumber } from "../../core/forms/values.ts";
import { distanceBetween, tokenOf } from "../../core/foundry/scene.ts";
import type { Mode } from "../../core/foundry/visibility.ts";
import { readTargets } from "../../core/party.ts";
import { total } from "../../core/engine/terms.ts";
import { t } from "../../core/text.ts";
import { APPROACHES, type Approach, type AttackState } from "./state.ts";
import { alphaData } from "../data/actor.ts";
import type { SpellModel } from "../data/spell.ts";
import { DAMAGE_TAGS, type DamageTag } from "../rules/characteristics.ts";
import { planAttack, type AttackPlan } from "../rules/options.ts";
import { ruleSettings } from "../settings.ts";
import { readChoice, readMode } from "../test/choice.ts";
import { isAble } from "../character/fighter.ts";

export interface Choices {
  ranged: boolean;
  targets: Actor[];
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
  /** Metres to the targets; null to measure on the map. */
  distance: number | null;
  /** A spell's PM. */
  cost: number;
  mode: Mode;
}

export const LIMITS = {
  attacks: [1, 99],
  special: [0, 99],
  powerBonus: [-99, 99],
  bonus: [-99, 99],
  distance: [0, 999_999],
  cost: [0, 999],
} as const;

/** Checks what a macro or the dialog gave, and fills in the rest. */
export function choicesOf(actor: Actor, given: Partial<Choices>, spell?: SpellModel): Choices {
  const ranged = Boolean(spell ?? given.ranged);
  const usual = spell?.attack.damageType ?? alphaData(actor).damageTypes[ranged ? "PdF" : "F"];
  const number = (key: keyof typeof LIMITS, fallback = 0): number => {
    const [min, max] = LIMITS[key];
    return readNumber(given[key] ?? fallback, t(`Alpha.Attack.Field.${key}`), min, max, key !== "distance");
  };
  return {
    ranged,
    targets: readTargets("alpha", given.targets),
    approach: readChoice("Alpha.Attack.Field.approach", given.approach ?? "open", APPROACHES),
    attacks: spell ? 1 : number("attacks", 1),
    special: spell ? 0 : number("special"),
    powerBonus: number("powerBonus"),
    bonus: number("bonus"),
    damageType: readChoice("Alpha.Attack.Field.damageType", given.damageType ?? usual, DAMAGE_TAGS),
    magic: Boolean(spell ?? given.magic),
    distance: (given.distance ?? null) === null ? null : number("distance"),
    cost: spell ? number("cost", spell.cost) : 0,
    mode: readMode(given.mode),
  };
}

export interface Prepared extends Pick<AttackState, "attacker" | "approach" | "cost"> {
  choices: Choices;
  limits: AttackPlan;
  /** For each target. */
  beyondRange: boolean[];
  refusals: string[];
}

/** K2, K6–K8, C5. A spell spends no ammunition and reaches as far as sight. */
export function prepare(actor: Actor, choices: Choices, spell?: SpellModel): Prepared {
  const data = alphaData(actor);
  const { stats, profile, ammoUsed, scale, mana } = data;
  const { ranged, targets, approach, attacks, special, powerBonus, damageType, magic } = choices;
  const settings = ruleSettings();
  const plan = (distance: number | null): AttackPlan =>
    planAttack(
      { ...stats, pm: mana.value, ranged: ranged && !spell, profile, special, attacks, ammoUsed, distance },
      settings,
    );
  const limits = plan(choices.distance);
  const from = ranged && settings.limitedRange && choices.distance === null ? tokenOf(actor) : null;
  const beyondRange = targets.map((one) => (from ? plan(distanceBetween(from, tokenOf(one))) : limits).beyondRange);
  return {
    choices,
    limits,
    approach,
    beyondRange,
    attacker: {
      H: stats.H,
      power: spell?.attack.power ?? (ranged ? stats.PdF : stats.F),
      ranged,
      special,
      powerBonus,
      beyondRange: targets.length ? beyondRange.every(Boolean) : limits.beyondRange,
      bonus: choices.bonus + (spell?.attack.bonus ?? 0) + total(data.bonusTerms("attack")),
      damageTypes: magic && damageType !== "magic" ? [damageType, "magic"] : [damageType],
      scale,
    },
    cost: { pm: limits.pmCost + choices.cost, shots: limits.shots },
    refusals: [...(isAble(actor) ? [] : ["down"]), ...limits.refusals, ...(choices.cost > mana.value ? ["pm"] : [])],
  };
}
