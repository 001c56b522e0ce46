/** The exact odds of advanced tests, by dynamic programming over the count. The cost is goal × attempts. */
import { advancedResult, gradeOf } from "./progress.ts";
import { reject, integer, whole } from "#engine/check.ts";
import type { RuleSettings } from "#age/rules/settings.ts";
import { sum } from "#age/rules/terms.ts";
import { EVERY_ROLL, type LevelName, resolveTest } from "#age/rules/test.ts";

/** The largest goal and number of attempts accepted, which keeps the slowest call short. */
export const ODDS_LIMIT = 2000;

export interface AdvancedPlan {
  /** One modifier, or one for each member of a group, who roll in this order and then start again. */
  modifier: number | readonly number[];
  target: number;
  goal: number;
  attempts: number;
}

/** One member's chances in one attempt: `gains[n]` of adding n to the count and going on, or else a critical. */
interface Chances {
  gains: number[];
  critical: number;
}

/** The chances after some attempts. `counts[n]` is that of standing at n with no critical failure. */
interface Standing {
  attempts: number;
  complete: number;
  critical: number;
  counts: Float64Array;
}

function members(plan: Omit<AdvancedPlan, "attempts">, settings: Partial<RuleSettings>): Chances[] {
  const modifiers = [plan.modifier].flat();
  if (!modifiers.length) reject("modifier", "a number or a list of them", "an empty list");
  const target = integer("target", plan.target);
  return modifiers.map((modifier) => {
    const ways = [0, 0, 0, 0, 0, 0, 0];
    for (const dice of EVERY_ROLL) {
      const outcome = resolveTest({ dice, modifier, target }, settings);
      if (gradeOf(outcome, settings) !== "critical") ways[outcome.success ? dice[2] : 0]!++;
    }
    return { gains: ways.map((n) => n / EVERY_ROLL.length), critical: 1 - sum(ways) / EVERY_ROLL.length };
  });
}

/** Plays the attempts out, yielding the standing before the first and after each. `counts` is reused. */
function* standings(plan: AdvancedPlan, group: readonly Chances[]): Generator<Standing> {
  const goal = whole("goal", plan.goal, 1, ODDS_LIMIT);
  const last = whole("attempts", plan.attempts, 0, ODDS_LIMIT);
  // The cells from `goal` up are tests that have ended; the last attempt overshoots by 5 at most.
  const counts = new Float64Array(goal + 6);
  counts[0] = 1;
  let critical = 0;
  for (let attempts = 0; ; attempts++) {
    yield { attempts, complete: Math.min(1, sum([...counts.subarray(goal)])), critical, counts };
    if (attempts === last) return;
    const member = group[attempts % group.length]!;
    // From the top down, so that what moves up is not moved twice.
    for (let count = goal - 1; count >= 0; count--) {
      const chance = counts[count];
      if (!chance) continue;
      counts[count] = 0;
      critical += chance * member.critical;
      for (let gain = 0; gain <= 6; gain++) counts[count + gain]! += chance * member.gains[gain]!;
    }
  }
}

function finalStanding(plan: AdvancedPlan, settings: Partial<RuleSettings>): Standing {
  return [...standings(plan, members(plan, settings))].at(-1)!;
}

/** The chance of reaching the goal within the attempts, with no critical failure on the way. */
export function advancedOdds(plan: AdvancedPlan, settings: Partial<RuleSettings> = {}): { complete: number } {
  return { complete: finalStanding(plan, settings).complete };
}

/** A4, A7: the chance of each result; "failure" includes critical ones. The level defaults to a fifth of the goal. */
export function advancedResultOdds(
  plan: AdvancedPlan & { level?: number },
  settings: Partial<RuleSettings> = {},
): Record<LevelName, number> {
  const { counts, critical } = finalStanding(plan, settings);
  const level = plan.level ?? Math.ceil(plan.goal / 5);
  const odds = { failure: critical, uncertain: 0, partial: 0, certain: 0, exceptional: 0 };
  counts.forEach((chance, successes) => (odds[advancedResult({ successes, level })] += chance));
  return odds;
}

/** The chance of having finished, and of having failed critically, within 1, 2, … attempts. */
export function advancedOddsByAttempt(
  plan: AdvancedPlan,
  settings: Partial<RuleSettings> = {},
): Omit<Standing, "counts">[] {
  return [...standings(plan, members(plan, settings))].slice(1).map(({ counts, ...standing }) => standing);
}

/** Whether the best rolls reach the goal, and the `most` that they add up to: two attempts give at most 12. */
export function advancedReach(
  plan: AdvancedPlan,
  settings: Partial<RuleSettings> = {},
): { reachable: boolean; most: number } {
  const group = members(plan, settings);
  const attempts = whole("attempts", plan.attempts, 0, ODDS_LIMIT);
  let most = 0;
  for (let attempt = 0; attempt < attempts; attempt++) {
    const best = group[attempt % group.length]!.gains.findLastIndex(Boolean);
    // This member can only fail critically.
    if (best < 0) break;
    most += best;
  }
  return { reachable: most >= whole("goal", plan.goal, 1), most };
}

/**
 * The fewest attempts that give at least an even chance, or why no number does: nobody can succeed ("unreachable"),
 * critical failures end half of all tries ("critical"), or it would take more than ODDS_LIMIT ("tooLong").
 */
export function evenChanceLimit(
  plan: Omit<AdvancedPlan, "attempts">,
  settings: Partial<RuleSettings> = {},
): { attempts: number; complete: number } | { attempts: null; reason: "unreachable" | "critical" | "tooLong" } {
  const group = members(plan, settings);
  // Whoever can succeed at all does so on three sixes.
  if (!group.some(({ gains }) => gains[6])) return { attempts: null, reason: "unreachable" };
  for (const { attempts, complete, critical } of standings({ ...plan, attempts: ODDS_LIMIT }, group)) {
    // The first allowance is for rounding. The wider one stops a chance that only tends to a half from passing.
    if (complete > 0.5 - 1e-13) return { attempts, complete };
    if (critical > 0.5 - 1e-9) return { attempts: null, reason: "critical" };
  }
  return { attempts: null, reason: "tooLong" };
}
