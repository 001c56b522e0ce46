/** The numbers that an advanced test starts from. */
import { measure, reject, integer, whole } from "#engine/check.ts";

/** A3: what ends an advanced test short of its goal. Time is in any one unit, and each attempt uses `perAttempt`. */
export type AdvancedLimit =
  | { type: "attempts"; attempts: number }
  | { type: "time"; time: number; perAttempt: number }
  | { type: "damage"; damage: number }
  | { type: "none" };

export const LIMITS = ["attempts", "time", "damage", "none"] as const;
/** The most attempts, damage, or units of time. */
export const LIMIT_MAX = 9999;

/** A2: the level of an NA, from 1 (up to NA 10) to 7 (NA 21 and beyond). */
export function difficultyLevel(target: number): number {
  return Math.max(1, Math.min(Math.floor((integer("target", target) - 7) / 2), 7));
}

/** A2: the count to reach. */
export function advancedGoal(level: number): number {
  return 5 * whole("level", level, 1);
}

/** A8, A7: how many d6 a hazard deals; one more after a critical failure. */
export function hazardDice(target: number, critical = false): number {
  return difficultyLevel(target) + (critical ? 1 : 0);
}

/** A10: a social interaction, from its target's Comunicação and Vontade. */
export function socialTest(person: { communication: number; willpower: number }): {
  target: number;
  level: number;
  goal: number;
} {
  const level = Math.max(1, integer("willpower", person.willpower));
  return { target: 11 + integer("communication", person.communication), level, goal: advancedGoal(level) };
}

/**
 * A3, A9: the default pool of attempts, which is the best key attribute and at least 1, and the first member with
 * the focus, whose bonus everyone gets (null if none has it). Someone alone is a group of one.
 */
export function groupSetup<M extends { attribute: number; focus?: boolean }>(
  members: readonly M[],
): { attempts: number; focusFrom: M | null } {
  return {
    attempts: Math.max(1, ...members.map(({ attribute }) => integer("attribute", attribute))),
    focusFrom: members.find(({ focus }) => focus) ?? null,
  };
}

/** A3: how many attempts a limit allows; null when it does not count them. */
export function attemptsAllowed(limit: AdvancedLimit): number | null {
  if (limit.type === "attempts") return whole("attempts", limit.attempts);
  if (limit.type === "time") {
    if (!measure("perAttempt", limit.perAttempt)) reject("perAttempt", "more than 0", limit.perAttempt);
    // The nudge keeps 0.3 ÷ 0.1 from falling just short of 3.
    return Math.floor(measure("time", limit.time) / limit.perAttempt + 1e-9);
  }
  if (!["damage", "none"].includes(limit.type)) reject("limit.type", "one of attempts, time, damage, none", limit.type);
  return null;
}
