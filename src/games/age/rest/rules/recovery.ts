import { face, integer } from "#engine/check.ts";
import { type Pool, restore } from "#age/rules/damage.ts";
import { addFatigue, FATIGUE_MAX } from "#age/rules/fatigue.ts";
import { type RuleSettings, setting } from "#age/rules/settings.ts";

/** H9–H11: 10 minutes, 8 hours and 5 days. */
export const REST_SECONDS = { short: 600, long: 28_800, total: 432_000 } as const;
export type RestKind = keyof typeof REST_SECONDS;

export interface Rester {
  health: Pool;
  mana: Pool;
  fatigue: number;
}

export interface RestOutcome {
  /** The new values. */
  health: number;
  mana: number;
  fatigue: number;
  /** How much each got better. */
  recovered: { health: number; mana: number; fatigue: number };
  /** H4: Saúde is full, so wounds end. */
  woundsHeal: boolean;
}

function recover(rester: Rester, healing: number, refill: boolean, levels: number): RestOutcome {
  const health = restore(rester.health, healing);
  const mana = restore(rester.mana, refill ? rester.mana.max : 0);
  const fatigue = addFatigue(rester.fatigue, -levels).level;
  const recovered = { health: health.gained, mana: mana.gained, fatigue: rester.fatigue - fatigue };
  return { health: health.value, mana: mana.value, fatigue, recovered, woundsHeal: health.full };
}

/**
 * H9: why a short rest would do no good, or null if it would. `rested` says that one was taken since the last
 * fight; `sinceHarm` is in seconds, or null when unknown, which is given the benefit of the doubt.
 */
export function shortRestRefusal(state: { rested: boolean; sinceHarm: number | null }): "repeated" | "late" | null {
  if (state.rested) return "repeated";
  return Number(state.sinceHarm) > 3600 ? "late" : null;
}

/** H9: a healer who passes the test heals the stunt die + their own INT. */
export function shortRest(
  rester: Rester,
  healer: { success: boolean | null; stuntDie: number; intelligence: number },
): RestOutcome {
  const healing = face("stuntDie", healer.stuntDie) + integer("intelligence", healer.intelligence);
  return recover(rester, healer.success ? healing : 0, false, 0);
}

/** H10: heals 1d6 + CON and a level of Fadiga and, by default, all PM. */
export function longRest(
  rester: Rester & { constitution: number; die: number },
  settings: Partial<RuleSettings> = {},
): RestOutcome {
  const healing = face("die", rester.die) + integer("constitution", rester.constitution);
  return recover(rester, healing, setting(settings, "longRestMana"), 1);
}

/** H11: all Saúde, PM and Fadiga. */
export function totalRest(rester: Rester): RestOutcome {
  return recover(rester, rester.health.max, true, FATIGUE_MAX);
}
