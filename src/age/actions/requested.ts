import type { TestProvider } from "../../core/feature.ts";
import { optionsOf, selectField } from "../../core/forms/field.ts";
import { readNumber } from "../../core/forms/values.ts";
import { Refusal } from "../../core/notices.ts";
import { party } from "../../core/party.ts";
import { render } from "../../core/templates.ts";
import { fold, t } from "../../core/text.ts";
import { findFocus, focusesOf, type FocusModel } from "../data/focus.ts";
import { acceptRecord, type TestRecord, type TestSetup } from "../dice/record.ts";
import { isSecret, recordView, testName } from "../dice/view.ts";
import { ATTRIBUTES, isAttribute, type Attribute } from "../rules/attributes.ts";
import { DIFFICULTIES } from "../rules/test.ts";
import { TARGET_RANGE, hiddenField, linkDifficulty, targetFields } from "./test-fields.ts";
import { performTest } from "./test.ts";

/** `focus` is a name, since each hero holds a copy of their own. */
type Question = Pick<TestSetup, "attribute" | "focus" | "target" | "hidden">;

export function readAttribute(value: unknown): Attribute {
  if (isAttribute(value)) return value;
  throw new Refusal("Age.Test.UnknownAttribute", { name: String(value), names: ATTRIBUTES.join(", ") });
}

/** An actor's focus by name, whatever the case and accents, or else by reference or role. */
export const focusNamed = (actor: Actor, name: string): FocusModel | undefined =>
  focusesOf(actor).find(({ parent }) => fold(parent.name) === fold(name)) ?? findFocus(actor, name);

function check(question: unknown): Question {
  const { attribute, focus, target = null, hidden } = question as Partial<Question>;
  return {
    attribute: readAttribute(attribute),
    focus: String(focus ?? ""),
    target: target === null ? null : readNumber(target, t("Age.Test.Target"), ...TARGET_RANGE),
    hidden: Boolean(hidden) && target !== null,
  };
}

/** AGE's plain test, as the narrator asks for it. */
export const requestedTest: TestProvider<Question, TestRecord> = {
  check,
  onInput: linkDifficulty,
  fields() {
    const names = new Set(party("age").flatMap((actor) => focusesOf(actor).map(({ parent }) => parent.name)));
    const focuses = [...names].sort((a, b) => a.localeCompare(b)).map((name) => ({ value: name, label: name }));
    return [
      selectField("attribute", "Age.Test.Attribute", "perception", optionsOf(ATTRIBUTES, "Age.Attribute")),
      selectField("focus", "Age.Test.Focus", "", [{ value: "", label: t("Age.Test.NoFocus") }, ...focuses]),
      ...targetFields(DIFFICULTIES.average),
      hiddenField(false),
    ];
  },
  read: (values) =>
    check({
      attribute: values.text("attribute"),
      focus: values.text("focus"),
      target: values.optional("target"),
      hidden: values.flag("hidden"),
    }),
  title(question) {
    const { target } = question;
    const against = target === null || isSecret(question) ? "" : `, ${t("Age.Test.Against", { target })}`;
    return t("Age.Requested", { test: testName(question) }) + against;
  },
  roll: (actor, question, event) =>
    performTest(actor, {
      ...question,
      focus: focusNamed(actor, question.focus)?.reference,
      title: testName(question),
      fixed: ["attribute", "target"],
      event,
    }),
  accept: (record, { attribute, target, hidden }) => acceptRecord(record, { attribute, target, hidden }),
  show: async (record) => ({
    html: await render("age/partials/roll", recordView(record)),
    success: record.outcome.success,
  }),
};
