/** An advanced test is its set-up and a list of attempts. All else is derived, so undoing is dropping an attempt. */
import { advancedGoal, type AdvancedLimit, attemptsAllowed, hazardDice } from "./setup.ts";
import { integer, whole } from "#engine/check.ts";
import { type RuleSettings, setting } from "#age/rules/settings.ts";
import { sum } from "#age/rules/terms.ts";
import { type Dice, type LevelName, resolveTest, type TestOutcome } from "#age/rules/test.ts";

export interface AdvancedTest {
  target: number;
  /** A2: the goal is 5 times this. */
  level: number;
  limit: AdvancedLimit;
  /** A6: failures deal damage. */
  dangerous?: boolean;
  /** The ids of those who may roll. */
  participants: readonly string[];
  /** The narrator ended it. */
  stopped?: boolean;
}

export interface Attempt {
  dice: Readonly<Dice>;
  modifier: number;
  stuntBonus?: number;
  /** A3: the damage taken because of this attempt, after RD. */
  damage?: number;
}

export type Grade = "decisive" | "success" | "failure" | "critical";

export interface AttemptOutcome extends TestOutcome {
  grade: Grade;
  /** A1: what it adds to the count. */
  gained: number;
  /** A5–A7: lift a condition, gain one, or take `damageDice` d6. */
  consequence: "lift" | "condition" | "damage" | null;
  damageDice: number;
}

export interface AdvancedProgress {
  count: number;
  goal: number;
  /** From 0 to 1, for a bar. */
  progress: number;
  /** What is left of the limit in its own unit (attempts, time or damage); null with no limit. */
  left: number | null;
  /** Null when the limit does not count attempts. */
  attemptsLeft: number | null;
  /** Why it is over; null while it runs. */
  ending: "critical" | "goal" | "limit" | "stopped" | "unlimited" | null;
  /** Null while it runs. */
  result: LevelName | null;
}

/** What counts of an attempt once it is judged. */
type Judged = Pick<AttemptOutcome, "grade" | "gained"> & Pick<Attempt, "damage">;

/** A4: the count divided by the level. Unlike in a simple test, 4 is only partial. */
export function advancedResult({ successes, level }: { successes: number; level: number }): LevelName {
  const names = ["failure", "uncertain", "partial", "partial", "partial", "certain"] as const;
  return names[Math.floor(whole("successes", successes) / whole("level", level, 1))] ?? "exceptional";
}

/** A5, A7: a success may be decisive, and a failure critical. */
export function gradeOf(outcome: Pick<TestOutcome, "success" | "margin">, settings: Partial<RuleSettings> = {}): Grade {
  const margin = Number(outcome.margin);
  if (outcome.success) return margin >= setting(settings, "decisiveMargin") ? "decisive" : "success";
  return -margin >= Math.abs(setting(settings, "criticalMargin")) ? "critical" : "failure";
}

/** A1, A5–A7: what one attempt does. */
export function resolveAttempt(
  test: Pick<AdvancedTest, "target" | "dangerous">,
  attempt: Attempt,
  settings: Partial<RuleSettings> = {},
): AttemptOutcome {
  const { dice, modifier, stuntBonus } = attempt;
  const outcome = resolveTest({ dice, modifier, stuntBonus, target: integer("target", test.target) }, settings);
  const grade = gradeOf(outcome, settings);
  if (outcome.success) {
    return { ...outcome, grade, gained: dice[2], consequence: grade === "decisive" ? "lift" : null, damageDice: 0 };
  }
  const damageDice = test.dangerous ? hazardDice(test.target, grade === "critical") : 0;
  return { ...outcome, grade, gained: 0, consequence: damageDice ? "damage" : "condition", damageDice };
}

/** A3: what is left of a limit after some attempts, in its own unit. */
function limitLeft(limit: AdvancedLimit, attempts: readonly Judged[]): number | null {
  if (limit.type === "attempts") return Math.max(0, limit.attempts - attempts.length);
  if (limit.type === "time") return Math.max(0, limit.time - attempts.length * limit.perAttempt);
  if (limit.type === "none") return null;
  const taken = sum(attempts.map(({ damage = 0 }) => whole("damage", damage)));
  return Math.max(0, whole("limit.damage", limit.damage, 1) - taken);
}

/** A1–A7: where a test stands. Every attempt listed counts, even one that the narrator allowed after the end. */
export function advancedProgress(test: AdvancedTest, attempts: readonly Judged[]): AdvancedProgress {
  const goal = advancedGoal(test.level);
  const allowed = attemptsAllowed(test.limit);
  const attemptsLeft = allowed === null ? null : Math.max(0, allowed - attempts.length);
  const left = limitLeft(test.limit, attempts);
  const count = left === null ? goal : sum(attempts.map(({ gained }) => gained));

  let ending: AdvancedProgress["ending"] = null;
  if (left === null) ending = "unlimited";
  else if (attempts.some(({ grade }) => grade === "critical")) ending = "critical";
  else if (count >= goal) ending = "goal";
  else if (!(attemptsLeft ?? left)) ending = "limit";
  else if (test.stopped) ending = "stopped";

  const result = ending && advancedResult({ successes: ending === "critical" ? 0 : count, level: test.level });
  return { count, goal, progress: Math.min(1, count / goal), left, attemptsLeft, ending, result };
}

/** Why someone may not make an attempt now, or null if they may. The narrator can overrule any of these. */
export function attemptRefusal(
  test: Pick<AdvancedTest, "participants">,
  state: Pick<AdvancedProgress, "ending">,
  participant: string,
): "notParticipant" | "limit" | "ended" | null {
  if (!test.participants.includes(participant)) return "notParticipant";
  return state.ending && (state.ending === "limit" ? "limit" : "ended");
}
