/** What an advanced test's card stores, and where the test stands. */
import type { Card } from "#host/cards/card.ts";
import type { Mode } from "#host/foundry/visibility.ts";
import type { Subject } from "#host/subject.ts";
import type { Data } from "#engine/system.ts";
import type { AdvancedProgress, AdvancedTest } from "./rules/progress.ts";
import { attemptAt, judgeAttempt, progressAfter, type MadeAttempt } from "./rules/attempt.ts";
import type { RuleSettings } from "#age/rules/settings.ts";
import type { HeldTest } from "#age/test/rules/held-test.ts";
import { attemptChoices, type Plan } from "./plan.ts";

export interface StoredAttempt extends MadeAttempt {
  /** Also the ledger key of its consequence. */
  id: string;
  order: number;
  subject: Subject;
  /** Who rolled it, and for whose eyes. */
  by: string;
  mode: Mode;
  /** A5: the UUIDs of the conditions that were there to lift when it was rolled, besides this test's own. */
  liftable: string[];
  /** The world time at its start and end, if it moved the clock. */
  clock: { from: number; to: number } | null;
}

export interface AdvancedCardState {
  plan: Plan;
  /** The world's rulings when it began, by which all its attempts are judged. */
  rulings: Partial<RuleSettings>;
  /** A record, so that each is sent alone. One that was taken back is null. */
  attemptsById: Record<string, StoredAttempt | null>;
  stopped: boolean;
}

export type AdvancedCard = Card<AdvancedCardState>;

/** In the order in which they were made. */
export const attemptsOf = ({ attemptsById }: AdvancedCardState): StoredAttempt[] =>
  Object.values(attemptsById)
    .filter((attempt) => attempt !== null)
    .sort((a, b) => a.order - b.order);

const asRules = ({ plan, stopped }: AdvancedCardState): AdvancedTest => ({
  ...plan,
  participants: plan.participants.map(({ uuid }) => uuid),
  stopped,
});

/** Where the test stands after all of its attempts, or after those given. */
export const standing = (state: AdvancedCardState, attempts = attemptsOf(state)): AdvancedProgress =>
  progressAfter(asRules(state), attempts);

/** The test that the next attempt is. What it objects to does not give a blind failure away. */
export function nextAttempt({ state }: AdvancedCard): HeldTest {
  const made = attemptsOf(state);
  const known = made.filter(({ mode }) => mode !== "blind");
  return attemptAt(asRules(state), attemptChoices(state.plan), made, known);
}

/** Format 1 kept the attempts in a list, and judged them at each drawing. */
export function upgradeState({ attempts, ...rest }: Data): AdvancedCardState {
  const state = rest as Omit<AdvancedCardState, "attemptsById">;
  const judged = (attempts as StoredAttempt[]).map((one, order) => {
    const record = judgeAttempt(state.plan, one.record, state.rulings);
    return [one.id, { ...one, order, who: one.subject.uuid, record }] as const;
  });
  return { ...state, attemptsById: Object.fromEntries(judged) };
}
