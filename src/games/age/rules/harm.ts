import type { Attribute } from "./attributes.ts";
import { face, integer, whole } from "#engine/check.ts";
import type { TestOutcome } from "./test.ts";
import { ROUND_SECONDS } from "./turns.ts";

export const TRAUMAS = ["retirement", "coma", "amnesia", "permanentDamage", "unconscious"] as const;
export type Trauma = (typeof TRAUMAS)[number];

/** H8: the attribute lost on faces 1 to 5. */
export const PERMANENT_DAMAGE = ["communication", "dexterity", "strength", "intelligence", "perception"] as const;

/** H6, H7: the time between tests. */
export const WEEK_SECONDS = 604_800;

/** H6, H7: the weekly tests so far. Failures are always counted in a row. */
export interface WeeklyResults {
  successes: number;
  failures: number;
}

/** H2: what the dying test leaves. Whoever is not stable is dying. */
export function dyingOutcome({ success, margin }: Pick<TestOutcome, "success" | "margin">): {
  stable: boolean;
  wound: boolean;
  trauma: boolean;
} {
  return { stable: !!success, wound: Number(margin) < 5, trauma: !success };
}

/** H3: the seconds left of CON minutes, at least one round, after `elapsed` seconds. */
export function dyingSeconds({ constitution, elapsed = 0 }: { constitution: number; elapsed?: number }): number {
  const allowed = Math.max(ROUND_SECONDS, 60 * integer("constitution", constitution));
  return Math.max(0, allowed - Math.max(0, elapsed));
}

/** H4: with more different wounds than CON, a character cannot adventure. */
export function canAdventure({ wounds, constitution }: { wounds: number; constitution: number }): boolean {
  return whole("wounds", wounds) <= Math.max(0, constitution);
}

/** H5: the trauma on 1d6. */
export function traumaFor(die: number): Trauma {
  return TRAUMAS[face("die", die) - 1] ?? "unconscious";
}

/** H6, H7: the seconds until the next weekly test, or 0 if it is due. */
export function untilWeeklyTest({ elapsed, rolled = 0 }: { elapsed: number; rolled?: number }): number {
  return Math.max(0, (whole("rolled", rolled) + 1) * WEEK_SECONDS - elapsed);
}

/** H6: one more week of coma. Three successes in a row wake, three failures kill, and a stunt die of 1 maims. */
export function comaWeek(
  results: WeeklyResults,
  roll: { success: boolean | null; stuntDie: number },
): WeeklyResults & { ending: "awake" | "dead" | null; permanentDamage: boolean } {
  const successes = roll.success ? whole("successes", results.successes) + 1 : 0;
  const failures = roll.success ? 0 : whole("failures", results.failures) + 1;
  const ending = successes >= 3 ? "awake" : failures >= 3 ? "dead" : null;
  return { successes, failures, ending, permanentDamage: face("stuntDie", roll.stuntDie) === 1 };
}

/** H7: one more week of amnesia. Ten successes in all end it, and three failures in a row make it permanent. */
export function amnesiaWeek(
  results: WeeklyResults,
  roll: { success: boolean | null },
): WeeklyResults & { ending: "recovered" | "permanent" | null } {
  const successes = whole("successes", results.successes) + (roll.success ? 1 : 0);
  const failures = roll.success ? 0 : whole("failures", results.failures) + 1;
  return { successes, failures, ending: successes >= 10 ? "recovered" : failures >= 3 ? "permanent" : null };
}

/**
 * H8: the attributes that lose a point, from the d6 rolled so far. A first 6 asks for two different ones, so later
 * sixes and repeats are passed over; roll another die until the result is `complete`.
 */
export function permanentDamage(dice: readonly number[]): { attributes: Attribute[]; complete: boolean } {
  const wanted = dice[0] === 6 ? 2 : 1;
  const named = dice.flatMap((die) => PERMANENT_DAMAGE[face("dice", die) - 1] ?? []);
  const attributes = [...new Set(named)].slice(0, wanted);
  return { attributes, complete: attributes.length === wanted };
}
