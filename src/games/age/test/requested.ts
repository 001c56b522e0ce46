import type { TestProvider } from "#features/requests/provider.ts";
import { lineText } from "#ui/cards/report.ts";
import { party } from "#ui/party.ts";
import { render } from "#host/templates.ts";
import { t } from "#host/text.ts";
import { focusNamed } from "#age/data/focus.ts";
import { DIFFICULTIES } from "#age/rules/test.ts";
import type { TestRecord, TestSetup } from "./rules/roll-test.ts";
import { spend, spendView } from "./spend-stunts.ts";
import { readAttribute, readTarget } from "./arguments.ts";
import { attributeField, hiddenField, linkDifficulty, sharedFocusField, targetFields } from "./fields.ts";
import { replayHeld, rollHeld } from "./held.ts";
import { heldTest } from "./rules/held-test.ts";
import { isSecret, recordView, testLine, testName } from "./view.ts";

/** `focus` is a name, since each hero holds a copy of their own. */
export type Question = Pick<TestSetup, "attribute" | "focus" | "target" | "hidden">;

export function readQuestion(question: unknown): Question {
  const { attribute, focus, target = null, hidden } = question as Partial<Question>;
  return {
    attribute: readAttribute(attribute),
    focus: String(focus ?? ""),
    target: target === null ? null : readTarget(target),
    hidden: Boolean(hidden) && target !== null,
  };
}

/** AGE's plain test, as the narrator asks for it. */
export const requestedTest: TestProvider<Question, TestRecord> = {
  check: readQuestion,
  onInput: linkDifficulty,
  fields: () => [
    attributeField("perception"),
    sharedFocusField(party("age")),
    ...targetFields(DIFFICULTIES.average),
    hiddenField(false),
  ],
  read: (values) =>
    readQuestion({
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
  roll(actor, question, event) {
    const test = heldTest({ ...question, focus: focusNamed(actor, question.focus)?.reference });
    return rollHeld(actor, test, { title: testName(question), event });
  },
  accept: (sent, { attribute, target, hidden }, card, actor) =>
    replayHeld(card, actor, heldTest({ attribute, target, hidden }), sent).outcome,
  click: spend,
  line: (record) => lineText(testLine(record)),
  outcome: ({ outcome: { total, success } }) => ({ figure: total, success }),
  show: (record) => render("age/partials/roll", recordView(record)),
  button(record) {
    const { points, roll } = spendView(record) ?? {};
    return points && roll ? { label: t("Age.Stunt.Spend", { points }), text: String(points), roll } : null;
  },
};
