/** A5, A6: choosing the condition that an attempt brings or lifts, and applying it. */
import { send } from "#ui/cards/send.ts";
import { effectName } from "#host/conditions.ts";
import { ask } from "#ui/forms/ask.ts";
import { chipsField, optionsOf } from "#ui/forms/field.ts";
import { actorAt } from "#host/foundry/documents.ts";
import { Refusal } from "#host/notices.ts";
import { nameOf, requireActor, subjectOf } from "#host/subject.ts";
import type { Data } from "#engine/system.ts";
import { apply } from "#host/executor/commit.ts";
import type { EditableCard } from "#host/executor/editable-card.ts";
import { t } from "#host/text.ts";
import { ageSnapshot } from "#age/data/snapshot.ts";
import { conditionData, conditionFields } from "#age/harm/custom-condition.ts";
import { SETBACKS, lift, sufferSetback } from "./rules/attempt.ts";
import type { AdvancedCard, AdvancedCardState } from "./state.ts";
import { attemptIn, effectUuid, liftableBy, attemptWith } from "./consequences.ts";

export async function suffer(card: EditableCard<AdvancedCardState>, args: Data): Promise<void> {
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

export async function liftOne(card: EditableCard<AdvancedCardState>, args: Data): Promise<void> {
  const attempt = attemptWith("lift", card, args);
  if (card.applied(attempt.id)) return;
  const found = liftableBy(card, attempt).find((one) => effectUuid(one) === args.effect);
  if (!found) throw new Refusal("Age.Advanced.NothingToLift");
  await apply(card, [lift(found, attempt.id)], card.state.plan.participants);
}

export async function askSetback(card: AdvancedCard, data: Data): Promise<void> {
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
}

export async function askLift(card: AdvancedCard, data: Data): Promise<void> {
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
}
