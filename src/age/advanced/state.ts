/** What an advanced test's card stores, and where the test stands for the rules and for each viewer. */
import type { Card } from "../../core/cards/card.ts";
import type { Mode } from "../../core/foundry/visibility.ts";
import type { Subject } from "../../core/subject.ts";
import { total } from "../../core/engine/terms.ts";
import type { Plan } from "./plan.ts";
import type { TestRecord } from "../test/record.ts";
import { advancedState, attemptRefusal, resolveAttempt } from "../rules/advanced.ts";
import type { AdvancedState, AdvancedTest, Attempt, AttemptOutcome } from "../rules/advanced.ts";
import type { RuleSettings } from "../rules/settings.ts";

export interface StoredAttempt {
  /** Also the ledger key of its consequence. */
  id: string;
  subject: Subject;
  record: TestRecord;
  /** Who rolled it, and for whose eyes. */
  by: string;
  mode: Mode;
  /** A5: the UUIDs of the conditions that were there to lift when it was rolled. */
  liftable: string[];
  /** A8: the hazard's dice, and the damage left after RD. */
  hazard: { faces: number[]; damage: number } | null;
  /** The world time at its start and end, if it moved the clock. */
  clock: { from: number; to: number } | null;
}

export interface AdvancedCardState {
  plan: Plan;
  /** The world's rulings when it began, so that changing a setting rewrites no history. */
  rulings: Partial<RuleSettings>;
  attempts: StoredAttempt[];
  stopped: boolean;
}

export type AdvancedCard = Card<AdvancedCardState>;

export const canSee = ({ mode, by }: StoredAttempt, user: User = game.user): boolean =>
  mode === "public" || (mode !== "self" && user.isGM) || (mode !== "blind" && user.id === by);

const asRules = ({ plan, stopped }: AdvancedCardState): AdvancedTest => ({
  ...plan,
  participants: plan.participants.map(({ uuid }) => uuid),
  stopped,
});

const asAttempt = ({ record, hazard }: StoredAttempt): Attempt => ({
  ...record,
  modifier: total(record.terms),
  damage: hazard?.damage,
});

export const outcomeOf = (state: AdvancedCardState, attempt: StoredAttempt): AttemptOutcome =>
  resolveAttempt(state.plan, asAttempt(attempt), state.rulings);

/** Where the test stands after all of its attempts, or after those given. */
export const standing = (state: AdvancedCardState, attempts = state.attempts): AdvancedState =>
  advancedState(asRules(state), attempts.map(asAttempt), state.rulings);

/** The text key of the reason why an actor may not make an attempt now. */
export function refusalOf(card: AdvancedCard, uuid: string): string | null {
  const { state } = card;
  const owes = (attempt: StoredAttempt): boolean =>
    attempt.subject.uuid === uuid && !outcomeOf(state, attempt).success && !card.applied(attempt.id);
  // Damage that is never rolled would never use the limit up. A blind failure is not given away by this.
  const owed = state.attempts.filter(({ mode }) => mode !== "blind").some(owes);
  const reason =
    attemptRefusal(asRules(state), standing(state), uuid) ?? (state.plan.limit.type === "damage" && owed && "damage");
  return reason ? `Age.Advanced.Refused.${reason}` : null;
}
