import { modeField, type Question } from "../../core/forms/ask.ts";
import { chipsField, selectField, type Field } from "../../core/forms/field.ts";
import type { Values } from "../../core/forms/values.ts";
import type { Mode } from "../../core/foundry/visibility.ts";
import { nameOf, subjectOf } from "../../core/subject.ts";
import { t } from "../../core/text.ts";
import { isNarrator } from "../../core/viewer.ts";
import { ageData } from "../data/actor.ts";
import { findFocus, focusesOf } from "../data/focus.ts";
import { isSecret, previewTest } from "./view.ts";
import { ATTRIBUTES, type Attribute } from "../rules/attributes.ts";
import { attributeName } from "../terms.ts";
import { focusField, hiddenField, linkDifficulty, modifierField, targetFields } from "./fields.ts";
import type { Choices } from "./arguments.ts";
import { setupOf, type TestOptions } from "./options.ts";

function choiceFields(actor: Actor, choices: Choices, kind: TestOptions["kind"]): Record<keyof Choices, Field[]> {
  const { attributes } = ageData(actor);
  const named = ATTRIBUTES.map((value) => ({ value, label: `${attributeName(value)} ${attributes[value].value}` }));
  const focuses = focusesOf(actor).map((focus) => ({ value: focus.reference, label: focus.parent.name }));
  const focus = findFocus(actor, choices.focus)?.reference ?? "";
  const helpers = ([0, 1, 2] as const).map((count) => ({
    value: String(count),
    label: t(`Age.Test.Helpers.${count}`),
  }));
  return {
    attribute: [selectField("attribute", "Age.Test.Attribute", choices.attribute, named)],
    focus: [focusField(focus, focuses)],
    // A spell has an NA of its own, which the narrator may change but need not pick.
    target: targetFields(choices.target).filter(({ name }) => kind !== "casting" || name === "target"),
    modifier: [modifierField(choices.modifier)],
    helpers: [chipsField("helpers", "Age.Term.help", String(Math.min(choices.helpers, 2)), helpers, { wide: false })],
    mode: [modeField(choices.mode)],
    hidden: [hiddenField(choices.hidden)],
  };
}

const choicesIn = (values: Values): Choices => ({
  attribute: values.text("attribute") as Attribute,
  focus: values.text("focus"),
  target: values.optional("target"),
  hidden: values.flag("hidden"),
  helpers: Number(values.text("helpers")),
  modifier: values.number("modifier"),
  mode: values.text("mode") as Mode,
});

/** The choices that the dialog does not offer. A hidden NA has no field at all. */
function closedChoices(choices: Choices, fixed: (keyof Choices)[] = []): (keyof Choices)[] {
  if (fixed.includes("target") || isSecret(choices)) return [...fixed, "target", "hidden"];
  return isNarrator() ? fixed : [...fixed, "hidden"];
}

/** The roll dialog. */
export function testDialog<X extends object>(
  actor: Actor,
  options: TestOptions<X>,
  choices: Choices & X,
): Question<Choices & X> {
  const { own } = options;
  const all = choiceFields(actor, choices, options.kind);
  const closed = closedChoices(choices, options.fixed);
  const offer = (...keys: (keyof Choices)[]): Field[] => keys.flatMap((key) => (closed.includes(key) ? [] : all[key]));
  const kept = Object.fromEntries(closed.map((key) => [key, choices[key]]));
  return {
    title: `${nameOf(subjectOf(actor))}: ${options.title ?? t("Age.Test.Title")}`,
    ruleset: "age",
    width: options.kind ? 460 : undefined,
    fields: [
      ...offer("attribute", "focus", "target"),
      ...(own?.fields(choices) ?? []),
      ...offer("modifier", "helpers", "mode", "hidden"),
    ],
    buttons: { roll: t("Dialog.Roll") },
    onInput(name, values) {
      linkDifficulty(name, values);
      own?.onInput?.(name, values);
    },
    read(values) {
      const answer = { ...choices, ...choicesIn(values), ...kept, ...own?.read(values) };
      own?.verify?.(answer);
      return answer;
    },
    preview: (answer) => own?.preview?.(answer) ?? previewTest(setupOf(actor, { ...options, ...answer })),
  };
}
