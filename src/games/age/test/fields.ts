import {
  checkField,
  chipsField,
  multiField,
  numberField,
  optionsOf,
  selectField,
  type Field,
  type Option,
} from "#ui/forms/field.ts";
import type { Choice } from "#ui/actions/choices.ts";
import { actorOptions } from "#ui/party.ts";
import { readActors } from "#features/requests/request.ts";
import type { Values } from "#ui/forms/values.ts";
import { fold, t } from "#host/text.ts";
import { focusesOf } from "#age/data/focus.ts";
import { ATTRIBUTES, type Attribute } from "#age/rules/attributes.ts";
import { DIFFICULTIES, type Difficulty } from "#age/rules/test.ts";
import { TARGET_RANGE } from "./arguments.ts";

/** A choice among focuses, or none. */
export const focusField = (chosen: string, focuses: Option[]): Field =>
  selectField("focus", "Age.Test.Focus", chosen, [{ value: "", label: t("Age.Test.NoFocus") }, ...focuses]);

/** The focuses of several actors go by name, since each holds a copy of their own. */
export function sharedFocusField(actors: Actor[], chosen = ""): Field {
  const names = [...actors.flatMap(focusesOf).map(({ parent }) => parent.name), ...(chosen ? [chosen] : [])];
  const distinct = [...new Map(names.map((name) => [fold(name), name])).values()].sort((a, b) => a.localeCompare(b));
  return focusField(
    chosen,
    distinct.map((name) => ({ value: name, label: name })),
  );
}

export const attributeField = (chosen: Attribute, extra?: Partial<Field>): Field =>
  selectField("attribute", "Age.Test.Attribute", chosen, optionsOf(ATTRIBUTES, "Age.Attribute"), extra);

/** The named difficulties and the NA that follows them (T2). Pair them with `linkDifficulty`. */
export function targetFields(target: number | null, { optional = true } = {}): Field[] {
  const named = Object.entries(DIFFICULTIES).map(([name, value]) => ({
    value: String(value),
    label: t(`Age.Difficulty.${name as Difficulty}`),
    hint: String(value),
  }));
  const none = optional ? [{ value: "null", label: t("Age.Test.NoTarget") }] : [];
  return [
    chipsField("difficulty", "Age.Test.Difficulty", String(target), [...none, ...named]),
    numberField("target", "Age.Test.Target", target, ...TARGET_RANGE, { optional }),
  ];
}

export const hiddenField = (hidden: boolean): Field => checkField("hidden", "Age.Test.Hide", hidden, { wide: true });

/** For a dialog's `onInput`: keeps the difficulty and the NA in step. */
export function linkDifficulty(name: string, values: Values): void {
  if (name === "difficulty") values.set("target", Number(values.text("difficulty")) || null);
  if (name === "target") values.set("difficulty", values.text("target") || null);
}

/** Some of the actors offered. It may be none, since a dialog can start so: the action's plan refuses that. */
export const actorsChoice = (label: TextKey, offered: Actor[]): Choice<Actor[]> => ({
  check: (given) => ([given].flat().length ? readActors(given, "age") : []),
  control: (name, chosen) => ({
    fields: [
      multiField(
        name,
        label,
        chosen.map(({ uuid }) => uuid),
        actorOptions(offered),
      ),
    ],
    read: (values) => offered.filter(({ uuid }) => values.list(name).includes(uuid)),
  }),
});
