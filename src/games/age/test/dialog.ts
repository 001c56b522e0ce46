import type { Context } from "#engine/powers/vocabulary.ts";
import { modeField, type Question } from "#ui/forms/ask.ts";
import { chipsField, selectField, type Field } from "#ui/forms/field.ts";
import type { Values } from "#ui/forms/values.ts";
import type { Mode } from "#host/foundry/visibility.ts";
import { picker } from "#features/powers/picks.ts";
import { nameOf, subjectOf } from "#host/subject.ts";
import { t } from "#host/text.ts";
import { isNarrator } from "#host/viewer.ts";
import { ageData } from "#age/data/actor.ts";
import { findFocus, focusesOf } from "#age/data/focus.ts";
import { ageCharacter } from "#age/data/snapshot.ts";
import { ATTRIBUTES, type Attribute } from "#age/rules/attributes.ts";
import { testContext } from "./rules/test-terms.ts";
import type { TestChoices } from "./rules/roll-test.ts";
import { VOCABULARY } from "#age/vocabulary.ts";
import { attributeName } from "#age/data/terms.ts";
import type { Choices } from "./arguments.ts";
import { focusField, hiddenField, linkDifficulty, modifierField, targetFields } from "./fields.ts";
import { setupOf, type TestOptions } from "./options.ts";
import { isSecret, previewTest } from "./view.ts";

type Offered = Exclude<keyof Choices, "picks">;

function choiceFields(actor: Actor, choices: Choices, kind: TestOptions["kind"]): Record<Offered, Field[]> {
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

/** The test as it starts, and as the dialog's fields may make it. */
function scenesFor(actor: Actor, choices: TestChoices, closed: readonly string[]): Context[] {
  const character = ageCharacter(actor);
  const attributes = closed.includes("attribute") || choices.kind ? [] : ATTRIBUTES.map((attribute) => ({ attribute }));
  const focuses =
    closed.includes("focus") || choices.kind ? [] : focusesOf(actor).map(({ reference: focus }) => ({ focus }));
  return [{}, ...attributes, ...focuses].map((one) => testContext(character, { ...choices, ...one }));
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
  const picks = picker(
    VOCABULARY,
    ...scenesFor(actor, { ...options, ...choices }, closed),
    ...(own?.contexts?.(choices) ?? []),
  );
  const offer = (...keys: Offered[]): Field[] => keys.flatMap((key) => (closed.includes(key) ? [] : all[key]));
  const kept = Object.fromEntries(closed.map((key) => [key, choices[key]]));
  return {
    title: `${nameOf(subjectOf(actor))}: ${options.title ?? t("Age.Test.Title")}`,
    ruleset: "age",
    width: options.kind ? 460 : undefined,
    fields: [
      ...offer("attribute", "focus", "target"),
      ...(own?.fields(choices) ?? []),
      ...picks.fields,
      ...offer("modifier", "helpers", "mode", "hidden"),
    ],
    buttons: { roll: t("Dialog.Roll") },
    onInput(name, values) {
      linkDifficulty(name, values);
      own?.onInput?.(name, values);
    },
    read(values) {
      const answer = {
        ...choices,
        ...choicesIn(values),
        ...kept,
        ...own?.read(values),
        picks: { ...choices.picks, ...picks.read(values) },
      };
      own?.verify?.(answer);
      return answer;
    },
    preview: (answer) => own?.preview?.(answer) ?? previewTest(setupOf(actor, { ...options, ...answer })),
  };
}
