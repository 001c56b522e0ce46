import { followUpButton, takeFollowUp } from "./follow-up.ts";
import { currentMode } from "#host/foundry/visibility.ts";
import type { Term } from "#engine/terms.ts";
import type { TestProvider } from "#features/requests/provider.ts";
import { checkField, numberField, textField } from "#ui/forms/field.ts";
import { Refusal } from "#host/notices.ts";
import { render } from "#host/templates.ts";
import { signed, t } from "#host/text.ts";
import { isNarrator } from "#host/viewer.ts";
import { trainingIn } from "#alpha/data/trait.ts";
import { judge, type TestRecord } from "./rules/one-test.ts";
import { USUAL_TEST, demandOf } from "./rules/test-order.ts";
import { checkChoices, controlsOf } from "#ui/actions/choices.ts";
import { performAction } from "#ui/actions/form.ts";
import { lineText } from "#ui/cards/report.ts";
import { preset } from "#alpha/rules/test-table.ts";
import { askedChoices, type Asked } from "./fields.ts";
import { readQuestion, type MacroQuestion, type Question } from "./question.ts";
import { acceptRecord } from "./record.ts";
import { testForm } from "./form.ts";
import { recordView, testLine, testName } from "./view.ts";

const DIFFICULTY = "Alpha.Test.Difficulty";

/** How the narrator asks the party for a test, on core's request card. */
export const requestedTests: TestProvider<Question, TestRecord> = {
  fields: () => [
    ...controlsOf<Asked>(askedChoices(), USUAL_TEST).fields,
    textField("skill", "Alpha.Test.Skill", "", { when: "situation=skill", wide: true }),
    numberField("modifier", "Alpha.Term.modifier", 0, -99, 99),
    checkField("hidden", "Alpha.Test.Hide", false),
  ],
  read(values) {
    const list = askedChoices();
    const { situation, degree, ...asked } = checkChoices(list, controlsOf<Asked>(list, USUAL_TEST).read(values));
    // Left at its usual degree, a preset is still eased by each character's traits.
    const usual = situation && situation !== "skill" && preset(situation).modifier === degree;
    const own = { modifier: values.number("modifier"), hidden: values.flag("hidden") };
    const skill = situation === "skill" ? values.text("skill") : "";
    return { ...asked, ...own, situation, skill, degree: usual ? null : degree };
  },
  check: (question) => readQuestion(question as MacroQuestion),
  title(question) {
    const { situation, degree, difficulty, modifier, hidden } = question;
    const name = testName(question);
    if (hidden && !isNarrator()) return name;
    const level = situation === "skill" ? t(`Alpha.Difficulty.${difficulty}`) : degree && signed(degree);
    return [name, level && `(${level})`, modifier && signed(modifier)].filter(Boolean).join(" ");
  },
  async roll(actor, { modifier, ...question }, event) {
    // Only the player can say which skill applies.
    const configure = question.situation === "skill" || undefined;
    const terms: Term[] = [{ key: DIFFICULTY, value: modifier }];
    const skill = trainingIn(actor, question.skill);
    const fixed = { hidden: question.hidden, mode: currentMode() };
    const played = await performAction(testForm(actor, { terms, fixed }), { ...question, skill, configure, event });
    const roll =
      played?.rolls.find((one) => one.roll.dice[0]?.total === played.value.die)?.roll ?? played?.rolls[0]?.roll;
    return played && roll ? { record: played.value, roll, mode: fixed.mode } : null;
  },
  accept(sent, question) {
    const { situation, modifier, hidden } = question;
    const record = acceptRecord(sent, { situation, hidden });
    const { characteristic, kind } = demandOf({ ...question, skill: record.skill });
    if (characteristic !== record.characteristic) throw new Refusal("Notice.BadRequest");
    const terms = record.terms.filter(({ key }) => key !== DIFFICULTY);
    if (modifier) terms.push({ key: DIFFICULTY, value: modifier });
    return judge({ ...record, terms, automatic: kind === "automatic" || Boolean(record.sure) }, record.die);
  },
  button: followUpButton,
  click: takeFollowUp,
  line: (record) => lineText(testLine(record)),
  outcome: ({ die, sure, success }) => ({ figure: (!sure && die) || null, success }),
  show: (record) => render("alpha/partials/roll", recordView(record)),
};
