import { integer, whole } from "#engine/check.ts";

/** C6: the most levels of Fadiga that a character can bear. */
export const FATIGUE_MAX = 3;

/** C6: the level after gaining `more` (or losing, if negative). Going past the last takes Saúde to 0: `collapses`. */
export function addFatigue(level: number, more = 1): { level: number; collapses: boolean } {
  const next = whole("level", level, 0, FATIGUE_MAX) + integer("more", more);
  return { level: Math.max(0, Math.min(next, FATIGUE_MAX)), collapses: next > FATIGUE_MAX };
}

/** C6: what Fadiga adds to every test, from 0 to −3. */
export function fatiguePenalty(level: number): number {
  return Math.min(0, 0 - Math.min(level, FATIGUE_MAX));
}
