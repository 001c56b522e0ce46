import { entry, face, reject, integer, whole } from "#engine/check.ts";
import { type RuleSettings, setting } from "./settings.ts";
import { sum } from "./terms.ts";

/** T1: three faces; the last is the stunt die. */
export type Dice = [number, number, number];

/** T2: the named target numbers. */
export const DIFFICULTIES = {
  veryEasy: 7,
  easy: 9,
  average: 11,
  challenging: 13,
  hard: 15,
  veryHard: 17,
  extreme: 19,
  impossible: 21,
} as const;
export type Difficulty = keyof typeof DIFFICULTIES;

/** C2: what a fitting focus adds, once. */
export const FOCUS_BONUS = 2;

export type LevelName = "failure" | "uncertain" | "partial" | "certain" | "exceptional";

/** A test before its dice are rolled. */
export interface Test {
  /** Attribute, focus and everything else, summed. */
  modifier: number;
  /** The NA, or null when there is none yet (T8). */
  target: number | null;
  /** T3: an attack or a casting, which a tie fails. */
  mustExceed?: boolean;
  /** Added to the PF of a roll that gives any. */
  stuntBonus?: number;
  /** K2: the roll never gives PF. */
  noStunts?: boolean;
}

export interface TestOutcome {
  total: number;
  /** Null with no target. */
  success: boolean | null;
  /** Total minus target; null with no target. */
  margin: number | null;
  /** With no target, what a success would give. */
  stuntPoints: number;
  /** 1 to 6 on a success, otherwise 0. */
  level: number;
}

/** T6: +1 a helper, at most +2. */
export function helpBonus(helpers: number): number {
  return Math.min(whole("helpers", helpers), 2);
}

/** T4: for each die, whether another shows the same face. */
export function doubles(dice: Readonly<Dice>): [boolean, boolean, boolean] {
  if (!Array.isArray(dice) || dice.length !== 3) reject("dice", "three faces", dice);
  const [a, b, c] = [face("dice[0]", dice[0]), face("dice[1]", dice[1]), face("dice[2]", dice[2])];
  return [a === b || a === c, a === b || b === c, a === c || b === c];
}

/** T3: the smallest margin that succeeds, 0 or 1. */
export function marginNeeded(mustExceed = false, settings: Partial<RuleSettings> = {}): number {
  return entry("ties", { written: mustExceed ? 1 : 0, succeed: 0, fail: 1 }, setting(settings, "ties"));
}

/** T1, T3–T5, T8: what a roll comes to. */
export function resolveTest(test: Test & { dice: Readonly<Dice> }, settings: Partial<RuleSettings> = {}): TestOutcome {
  const { dice, modifier, target, stuntBonus = 0 } = test;
  const stunts = doubles(dice).includes(true) && !test.noStunts;
  const total = sum(dice) + integer("modifier", modifier);
  const points = Math.max(0, dice[2] + integer("stuntBonus", stuntBonus));
  const stuntPoints = stunts ? points : 0;
  if (target === null) return { total, success: null, margin: null, stuntPoints, level: 0 };

  const margin = total - integer("target", target);
  if (margin < marginNeeded(test.mustExceed, settings)) {
    return { total, success: false, margin, stuntPoints: 0, level: 0 };
  }
  const level = setting(settings, "capLevel") ? Math.max(1, Math.min(dice[2], margin)) : dice[2];
  return { total, success: true, margin, stuntPoints, level };
}

const FACES = [1, 2, 3, 4, 5, 6];

/** The 216 rolls of three dice, all equally likely. */
export const EVERY_ROLL: readonly Readonly<Dice>[] = FACES.flatMap((a) =>
  FACES.flatMap((b) => FACES.map((c): Dice => [a, b, c])),
);

/**
 * The exact chances, from 0 to 1, of succeeding and of gaining PF.
 * With no target nothing can fail: `success` is 1 and `stunt` is the chance of doubles.
 */
export function testOdds(test: Test, settings: Partial<RuleSettings> = {}): { success: number; stunt: number } {
  const { modifier, target, mustExceed, stuntBonus, noStunts } = test;
  const outcomes = EVERY_ROLL.map((dice) =>
    resolveTest({ dice, modifier, target, mustExceed, stuntBonus, noStunts }, settings),
  );
  return {
    success: outcomes.filter((outcome) => outcome.success !== false).length / outcomes.length,
    stunt: outcomes.filter((outcome) => outcome.stuntPoints > 0).length / outcomes.length,
  };
}

/** T5: the name of a success level; 0 is a failure. */
export function levelName(level: number): LevelName {
  const names = ["failure", "uncertain", "partial", "partial", "certain", "certain"] as const;
  return names[whole("level", level)] ?? "exceptional";
}
