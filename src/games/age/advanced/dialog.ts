/** The dialog that sets an advanced test up, or changes one. */
import { pageInUse } from "#host/foundry/windows.ts";
import { ask } from "#ui/forms/ask.ts";
import {
  checkField,
  chipsField,
  multiField,
  numberField,
  optionsOf,
  selectField,
  textField,
  type Field,
} from "#ui/forms/field.ts";
import type { Values } from "#ui/forms/values.ts";
import { actorAt } from "#host/foundry/documents.ts";
import { selectedActors, tokenOf } from "#host/foundry/scene.ts";
import { actorOptions, knownActors, party } from "#ui/party.ts";
import { t } from "#host/text.ts";
import type { Attribute } from "#age/rules/attributes.ts";
import { LEVEL_MAX, attributeOf, numbersOf, planFrom, type AdvancedOptions, type Amount } from "./set-up.ts";
import { LIMITS, LIMIT_MAX } from "./rules/setup.ts";
import type { Plan } from "./plan.ts";
import { previewPlan } from "./preview.ts";
import { attributeField, linkDifficulty, sharedFocusField, targetFields } from "#age/test/fields.ts";

const UNITS = { day: 86_400, hour: 3600, minute: 60, second: 1 };

function limitFields(options: AdvancedOptions): Field[] {
  const { limit = "attempts", attempts = null, time = 3600, perAttempt = 600, damage = 15 } = options;
  const units = (Object.keys(UNITS) as (keyof typeof UNITS)[]).map((name) => ({
    value: String(UNITS[name]),
    label: t(`Age.Advanced.Unit.${name}`),
  }));
  const unit = Object.values(UNITS).find((size) => time % size === 0 && perAttempt % size === 0) ?? 1;
  const amount = (name: Amount, value: number | null, type: string, extra?: Partial<Field>): Field =>
    numberField(name, `Age.Advanced.Amount.${name}`, value, 1, LIMIT_MAX, { when: `limit=${type}`, ...extra });
  return [
    chipsField("limit", "Age.Advanced.Limit.label", limit, optionsOf(LIMITS, "Age.Advanced.Limit")),
    amount("attempts", attempts, "attempts", { optional: true, placeholder: t("Age.Advanced.KeyAttribute") }),
    amount("time", time / unit, "time"),
    amount("perAttempt", perAttempt / unit, "time"),
    selectField("unit", "Age.Advanced.Unit.label", String(unit), units, { when: "limit=time" }),
    amount("damage", damage, "damage"),
  ];
}

function fieldsOf(options: AdvancedOptions): Field[] {
  const { participants = [], social, title = "", focus = "", hidden = Boolean(social) } = options;
  const narrator = (...fields: Field[]): Field[] => (game.user.isGM ? fields : []);
  const known = game.user.isGM ? knownActors("age") : [];
  const atHand = known.filter((actor) => actor.hasPlayerOwner || selectedActors().includes(actor) || tokenOf(actor));
  const candidates = game.user.isGM ? [...new Set([...party("age"), ...participants, ...atHand])] : participants;
  const { target, level } = numbersOf(options);
  const chosen = participants.map(({ uuid }) => uuid);
  const targets = actorOptions(social ? [...new Set([...known, social])] : []);
  return [
    ...(social ? [selectField("social", "Age.Advanced.Target", social.uuid, targets, { wide: true })] : []),
    textField("title", "Age.Advanced.Name", title),
    attributeField(attributeOf(options)),
    sharedFocusField(candidates, focus),
    ...narrator(multiField("participants", "Age.Advanced.Participants", chosen, actorOptions(candidates))),
    ...targetFields(target, { optional: false }).filter(({ name }) => !social || name !== "difficulty"),
    numberField("level", "Age.Advanced.Level", level, 1, LEVEL_MAX),
    ...narrator(checkField("hidden", "Age.Advanced.Hide", hidden)),
    ...limitFields(options),
    ...narrator(checkField("clock", "Age.Advanced.Clock", Boolean(options.clock), { when: "limit=time" })),
    checkField("dangerous", "Age.Advanced.Dangerous", Boolean(options.dangerous)),
    checkField("penetrating", "Age.Advanced.Penetrating", Boolean(options.penetrating), { when: "dangerous=on" }),
  ];
}

function onInput(name: string, values: Values): void {
  linkDifficulty(name, values);
  const social = actorAt(values.text("social"));
  if (name === "social") for (const entry of Object.entries(numbersOf({ social }))) values.set(...entry);
  else if (!social && (name === "difficulty" || name === "target"))
    values.set("level", numbersOf({ target: values.number("target") }).level);
  if (values.text("limit") === "damage") values.set("dangerous", true);
  // The offer among the odds: the fewest attempts that give an even chance.
  if (name === "even") {
    values.set("attempts", values.text("even"));
    values.set("time", Number(values.text("even")) * values.number("perAttempt"));
    // The offer is about to go, and the keyboard must not lose its place.
    pageInUse().activeElement?.closest("form")?.querySelector<HTMLElement>("[data-button]")?.focus();
  }
}

const readOptions = (values: Values): AdvancedOptions => ({
  title: values.text("title"),
  attribute: values.text("attribute") as Attribute,
  focus: values.text("focus"),
  participants: values.list("participants").flatMap((uuid) => actorAt(uuid) ?? []),
  social: actorAt(values.text("social")),
  target: values.number("target"),
  level: values.number("level"),
  limit: values.text("limit") as AdvancedOptions["limit"],
  attempts: values.optional("attempts"),
  time: values.number("time") * Number(values.text("unit")),
  perAttempt: values.number("perAttempt") * Number(values.text("unit")),
  damage: values.number("damage"),
  ...Object.fromEntries(["dangerous", "penetrating", "hidden", "clock"].map((name) => [name, values.flag(name)])),
});

export const askPlan = (options: AdvancedOptions, button: TextKey = "Age.Advanced.Start"): Promise<Plan | null> =>
  ask({
    title: t(options.social ? "Age.Advanced.Social" : "Age.Advanced.Title"),
    ruleset: "age",
    width: 560,
    fields: fieldsOf(options),
    buttons: { ok: t(button) },
    onInput,
    read: (values) =>
      planFrom({ ...readOptions(values), ...(!game.user.isGM && { participants: options.participants }) }),
    preview: previewPlan,
  });
