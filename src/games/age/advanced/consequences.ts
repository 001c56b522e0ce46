/** A5–A8: what an attempt leads to. Each is applied under the attempt's id, so there is one at most. */
import type { Click } from "#host/cards/kind.ts";
import type { Command } from "#host/executor/command.ts";
import { send } from "#ui/cards/send.ts";
import { effectName } from "#host/conditions.ts";
import { ask } from "#ui/forms/ask.ts";
import { chipsField, optionsOf } from "#ui/forms/field.ts";
import { actorAt } from "#host/foundry/documents.ts";
import { Refusal } from "#host/notices.ts";
import { party } from "#ui/party.ts";
import { cardStep, type CardStep } from "#ui/rolls/step.ts";
import { nameOf, requireActor, subjectOf } from "#host/subject.ts";
import type { Data } from "#engine/system.ts";
import { apply } from "#host/executor/commit.ts";
import type { EditableCard } from "#host/executor/editable-card.ts";
import { t } from "#host/text.ts";
import { controls, isNarrator, seesRoll, viewer, type Viewer } from "#host/viewer.ts";
import { ageSnapshot } from "#age/data/snapshot.ts";
import { conditionData, conditionFields } from "#age/harm/custom-condition.ts";
import type { AttemptOutcome } from "./rules/progress.ts";
import { SETBACKS, lift, liftableOn, sufferHazard, sufferSetback } from "./rules/attempt.ts";
import type { Hazard, Liftable } from "./rules/attempt.ts";
import { membersOf } from "./plan.ts";
import { attemptsOf, type AdvancedCard, type AdvancedCardState, type StoredAttempt } from "./state.ts";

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
function attemptWith(kind: AttemptOutcome["consequence"], card: AdvancedCard, args: Data): StoredAttempt {
  const attempt = attemptIn(card, args);
  // The card's author can write its state, so `who` must be the subject whose owner was checked.
  if (attempt.record.outcome.consequence !== kind || attempt.who !== attempt.subject.uuid)
    throw new Refusal("Notice.BadRequest");
  return attempt;
}

async function suffer(card: EditableCard<AdvancedCardState>, args: Data): Promise<void> {
  const { id, who, subject } = attemptWith("condition", card, args);
  const condition = SETBACKS.find((one) => one === args.condition);
  if (!condition) throw new Refusal("Notice.BadRequest");
  const custom = condition === "custom" ? conditionData(args) : undefined;
  await apply(
    card,
    [sufferSetback(ageSnapshot(who), who, { test: card.id, attempt: id }, condition, custom)],
    [subject],
  );
}

async function liftOne(card: EditableCard<AdvancedCardState>, args: Data): Promise<void> {
  const attempt = attemptWith("lift", card, args);
  if (card.applied(attempt.id)) return;
  const found = liftableBy(card, attempt).find((one) => effectUuid(one) === args.effect);
  if (!found) throw new Refusal("Age.Advanced.NothingToLift");
  await apply(card, [lift(found, attempt.id)], card.state.plan.participants);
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
  async condition(card, data) {
    const { subject } = attemptIn(card, data);
    const { statuses } = requireActor(subject);
    const offered = SETBACKS.filter((id) => id === "custom" || !statuses.has(id));
    const answer = await ask({
      title: `${nameOf(subject)}: ${t("Age.Advanced.Step.condition")}`,
      ruleset: "age",
      fields: [
        chipsField("condition", "Age.Advanced.Condition", offered[0] ?? "", optionsOf(offered, "Status")),
        ...conditionFields({ when: "condition=custom" }),
      ],
      buttons: { ok: t("Age.Advanced.Apply") },
      read: (values) => ({
        condition: values.text("condition"),
        name: values.text("name"),
        penalty: values.number("penalty"),
      }),
    });
    if (answer) await send(card, "condition", { ...data, ...answer });
  },
  damage: (card, data) =>
    hazardStep(attemptIn(card, data).mode === "public" && !card.state.plan.hidden).take(card, data),
  async lift(card, data) {
    const options = liftableBy(card, attemptIn(card, data)).flatMap((one) => {
      const actor = actorAt(one.who);
      const effect = actor?.effects.get(one.effect.id);
      return actor && effect
        ? { value: effectUuid(one), label: `${nameOf(subjectOf(actor))}: ${effectName(effect)}` }
        : [];
    });
    if (!options[0]) throw new Refusal("Age.Advanced.NothingToLift");
    const effect = await ask({
      title: t("Age.Advanced.Step.lift"),
      ruleset: "age",
      fields: [chipsField("effect", "Age.Advanced.Condition", options[0].value, options)],
      buttons: { ok: t("Age.Advanced.Lift") },
      read: (values) => values.text("effect"),
    });
    if (effect) await send(card, "lift", { ...data, effect });
  },
};
