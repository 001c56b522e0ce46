/** A5–A8: what an attempt leads to. Each is applied under the attempt's id, so there is one at most. */
import type { Click } from "#host/cards/kind.ts";
import type { Command } from "#host/executor/command.ts";
import { actorAt } from "#host/foundry/documents.ts";
import { Refusal } from "#host/notices.ts";
import { party } from "#ui/party.ts";
import { cardStep, type CardStep } from "#ui/rolls/step.ts";
import { requireActor } from "#host/subject.ts";
import type { Data } from "#engine/system.ts";
import { controls, isNarrator, seesRoll, viewer, type Viewer } from "#host/viewer.ts";
import { ageSnapshot } from "#age/data/snapshot.ts";
import type { AttemptOutcome } from "./rules/progress.ts";
import { liftableOn, sufferHazard, type Hazard, type Liftable } from "./rules/attempt.ts";
import { membersOf } from "./plan.ts";
import { attemptsOf, type AdvancedCard, type AdvancedCardState, type StoredAttempt } from "./state.ts";
import { lazy } from "#host/lazy.ts";

const suffer = lazy(() => import("./conditions.ts"), "suffer");
const liftOne = lazy(() => import("./conditions.ts"), "liftOne");
const askSetback = lazy(() => import("./conditions.ts"), "askSetback");
const askLift = lazy(() => import("./conditions.ts"), "askLift");

export function attemptIn({ state }: AdvancedCard, { attempt }: Data): StoredAttempt {
  const found = attemptsOf(state).find(({ id }) => id === attempt);
  if (!found) throw new Refusal("Age.Advanced.AttemptGone");
  return found;
}

export const effectUuid = ({ who, effect }: Liftable): string => `${who}.ActiveEffect.${effect.id}`;

/** A5: the conditions of this encounter on a roller and their allies. A player's own card reaches no NPC. */
export function conditionsInReach(card: AdvancedCard, roller: string): Liftable[] {
  const self = actorAt(roller);
  const heroes = party("age");
  const members = card.message.author?.isGM ? membersOf(card.state.plan) : [];
  const allies = self ? [self, ...members, ...(heroes.includes(self) ? heroes : [])] : [];
  return liftableOn(ageSnapshot(...allies), [...new Set(allies.map(({ uuid }) => uuid))], card.id);
}

/** The attempt of this test that brought a condition, if one did. */
export const attemptBehind = ({ state }: AdvancedCard, { effect }: Liftable): StoredAttempt | null =>
  state.attemptsById[String(effect.flags.attempt)] ?? null;

/** Those that one decisive success can lift: what came before it, even if it was picked afterwards. */
export const liftableBy = (card: AdvancedCard, { who, liftable, order }: StoredAttempt): Liftable[] =>
  conditionsInReach(card, who).filter(
    (one) => liftable.includes(effectUuid(one)) || (attemptBehind(card, one)?.order ?? order) < order,
  );

/** The roller settles a consequence, unless that would tell them a hidden NA: a decisive margin, or hazard dice. */
export const maySettle = ({ state }: AdvancedCard, attempt: StoredAttempt, user: Viewer = viewer()): boolean =>
  seesRoll(attempt, user) &&
  controls(attempt.subject.uuid, user) &&
  (isNarrator(user) || !state.plan.hidden || attempt.record.outcome.consequence === "condition");

const may: Command<AdvancedCardState>["may"] = (card, sender, args) => maySettle(card, attemptIn(card, args), sender);

/** The attempt that a command names, which must have led to this kind of consequence. */
export function attemptWith(kind: AttemptOutcome["consequence"], card: AdvancedCard, args: Data): StoredAttempt {
  const attempt = attemptIn(card, args);
  // The card's author can write its state, so `who` must be the subject whose owner was checked.
  if (attempt.record.outcome.consequence !== kind || attempt.who !== attempt.subject.uuid)
    throw new Refusal("Notice.BadRequest");
  return attempt;
}

/** How many dice fall tells the NA, and that any fall tells of a failure. */
const hazardStep = (open: boolean): CardStep<AdvancedCardState> =>
  cardStep<AdvancedCardState, Hazard>({
    name: "damage",
    may,
    procedure(card, args) {
      const attempt = attemptWith("damage", card, args);
      return sufferHazard(ageSnapshot(requireActor(attempt.subject)), attempt, attempt.id, card.state.plan.penetrating);
    },
    keep: (card, hazard, args) => void (attemptIn(card, args).hazard = hazard),
    isDone: (card, args) => Boolean(card.applied(attemptIn(card, args).id)),
    known: ({ state }) => state.plan.participants,
    showsDice: () => open,
  });

export const consequenceCommands = {
  condition: { may, run: suffer },
  damage: hazardStep(false).command,
  lift: { may, run: liftOne },
};

export const consequenceClicks: Record<string, Click<AdvancedCardState>> = {
  condition: askSetback,
  damage: (card, data) =>
    hazardStep(attemptIn(card, data).mode === "public" && !card.state.plan.hidden).take(card, data),
  lift: askLift,
};
