/** A5–A8: what an attempt leads to. Each is applied under the attempt's id, so there is one at most. */
import type { EditableCard } from "../../core/table/editable-card.ts";
import type { Click, Command } from "../../core/cards/kind.ts";
import { send } from "../../core/cards/send.ts";
import type { Change } from "../../core/engine/change.ts";
import { effectName, statusData } from "../../core/conditions.ts";
import { setStatus } from "../../core/engine/change.ts";
import { ask } from "../../core/forms/ask.ts";
import { chipsField, optionsOf } from "../../core/forms/field.ts";
import { readFaces, rollD6 } from "../../core/foundry/dice.ts";
import { actorAt, flagOf } from "../../core/foundry/documents.ts";
import { combatOf } from "../../core/foundry/scene.ts";
import { Refusal } from "../../core/notices.ts";
import { party } from "../../core/party.ts";
import { controls, nameOf, requireActor, subjectOf } from "../../core/subject.ts";
import { SYSTEM_ID, type Data } from "../../core/system.ts";
import { t } from "../../core/text.ts";
import { membersOf } from "./plan.ts";
import { conditionData, conditionFields } from "../harm/custom-condition.ts";
import { ageData } from "../data/actor.ts";
import type { AttemptOutcome } from "../rules/advanced.ts";
import { liftableConditions } from "../rules/conditions.ts";
import { resolveDamage } from "../rules/damage.ts";
import { sum } from "../rules/terms.ts";
import { canSee, outcomeOf, type AdvancedCard, type AdvancedCardState, type StoredAttempt } from "./state.ts";

/** The conditions that a failure can bring. */
const SETBACKS = ["prone", "disarmed", "surprised", "blind", "unconscious", "custom"];

export function attemptIn({ state }: AdvancedCard, { attempt }: Data): StoredAttempt {
  const found = state.attempts.find(({ id }) => id === attempt);
  if (!found) throw new Refusal("Age.Advanced.AttemptGone");
  return found;
}

/** A5: the conditions of this encounter on a roller and their allies. A player's own card reaches no NPC. */
export function conditionsInReach(card: AdvancedCard, roller: string): { actor: Actor; effect: ActiveEffect }[] {
  const self = actorAt(roller);
  const heroes = party("age");
  const members = card.message.author?.isGM ? membersOf(card.state.plan) : [];
  const allies = self ? [self, ...members, ...(heroes.includes(self) ? heroes : [])] : [];
  return [...new Set(allies)].flatMap((actor) => {
    const conditions = actor.effects.contents.flatMap((effect) => {
      const [id] = effect.statuses;
      return id ? [{ id, encounter: flagOf(effect, "encounter") as string | undefined, actor, effect }] : [];
    });
    return liftableConditions(conditions, { combat: combatOf(actor)?.id, test: card.id });
  });
}

/** Those that one decisive success can lift: what came before it, even if it was picked afterwards. */
export function liftableBy(card: AdvancedCard, attempt: StoredAttempt): ReturnType<typeof conditionsInReach> {
  const { attempts } = card.state;
  const earlier: unknown[] = attempts.slice(0, attempts.indexOf(attempt)).map(({ id }) => id);
  return conditionsInReach(card, attempt.subject.uuid).filter(
    ({ effect }) => attempt.liftable.includes(effect.uuid) || earlier.includes(flagOf(effect, "attempt")),
  );
}

/** The roller settles a consequence, unless that would tell them a hidden NA: a decisive margin, or hazard dice. */
export const maySettle = ({ state }: AdvancedCard, attempt: StoredAttempt, user: User = game.user): boolean =>
  canSee(attempt, user) &&
  controls(attempt.subject.uuid, user) &&
  (user.isGM || !state.plan.hidden || outcomeOf(state, attempt).consequence === "condition");

type Settle = (card: EditableCard<AdvancedCardState>, attempt: StoredAttempt, args: Data) => Promise<void>;

const settling = (kind: AttemptOutcome["consequence"], settle: Settle): Command<AdvancedCardState> => ({
  may: (card, sender, args) => maySettle(card, attemptIn(card, args), sender),
  async run(card, args) {
    const attempt = attemptIn(card, args);
    if (outcomeOf(card.state, attempt).consequence !== kind) throw new Refusal("Notice.BadRequest");
    if (!card.applied(attempt.id)) await settle(card, attempt, args);
  },
});

/** H12: a status, or a custom condition with its own name and penalty. */
function conditionChange(args: Data, marks: Data): Change {
  const id = SETBACKS.find((one) => one === args.condition);
  if (!id) throw new Refusal("Notice.BadRequest");
  if (id !== "custom") return setStatus(id, true, { flags: { [SYSTEM_ID]: marks } });
  return { op: "create", name: "ActiveEffect", data: { ...statusData(id), ...conditionData(args, marks) } };
}

export const consequenceCommands = {
  condition: settling("condition", async (card, { id, subject }, args) => {
    const encounter = combatOf(card.reach(subject))?.id ?? card.id;
    await card.apply({ key: id, subject, changes: [conditionChange(args, { encounter, attempt: id })] });
  }),
  damage: settling("damage", async (card, attempt, args) => {
    const { id, subject } = attempt;
    const faces = readFaces(args.faces, outcomeOf(card.state, attempt).damageDice);
    const data = ageData(card.reach(subject));
    const blow = { amount: sum(faces), penetrating: card.state.plan.penetrating };
    attempt.hazard = { faces, damage: resolveDamage({ parts: [blow], reduction: data.reduction.value }).damage };
    await card.apply({ key: id, subject, changes: data.damage(blow.amount, blow) });
  }),
  lift: settling("lift", async (card, attempt, args) => {
    const found = liftableBy(card, attempt).find(({ effect }) => effect.uuid === args.effect);
    if (!found) throw new Refusal("Age.Advanced.NothingToLift");
    const changes: Change[] = [{ op: "delete", name: "ActiveEffect", id: found.effect.id ?? "" }];
    await card.apply({ key: attempt.id, subject: subjectOf(found.actor), changes });
  }),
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
  async damage(card, data) {
    const attempt = attemptIn(card, data);
    requireActor(attempt.subject);
    // How many dice fall tells the NA, and that any fall tells of a failure.
    const open = attempt.mode === "public" && !card.state.plan.hidden;
    const faces = await rollD6(outcomeOf(card.state, attempt).damageDice, open ? card.message : undefined);
    await send(card, "damage", { ...data, faces });
  },
  async lift(card, data) {
    const options = liftableBy(card, attemptIn(card, data)).map(({ actor, effect }) => ({
      value: effect.uuid,
      label: `${nameOf(subjectOf(actor))}: ${effectName(effect)}`,
    }));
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
