import type { Term } from "#engine/terms.ts";
import type { TestProvider } from "#features/requests/provider.ts";
import { checkField, numberField, textField } from "#ui/forms/field.ts";
import { Refusal } from "#host/notices.ts";
import { render } from "#host/templates.ts";
import { signed, t } from "#host/text.ts";
import { isNarrator } from "#host/viewer.ts";
import { trainingIn } from "#alpha/data/trait.ts";
import { demandOf, judge, type TestRecord } from "./rules/roll-test.ts";
import { preset } from "#alpha/rules/test-table.ts";
import { askedFields, readAsked } from "./fields.ts";
import { rollLine } from "./forum.ts";
import { readQuestion, type MacroQuestion, type Question } from "./question.ts";
import { acceptRecord } from "./record.ts";
import { performTest } from "./roll.ts";
import { recordView, testName } from "./view.ts";

const DIFFICULTY = "Alpha.Test.Difficulty";

/** How the narrator asks the party for a test, on core's request card. */
export const requestedTests: TestProvider<Question, TestRecord> = {
  fields: () => [
    ...askedFields({ situation: "", characteristic: "H", degree: null, difficulty: "average" }),
    textField("skill", "Alpha.Test.Skill", "", { when: "situation=skill", wide: true }),
    numberField("modifier", "Alpha.Term.modifier", 0, -99, 99),
    checkField("hidden", "Alpha.Test.Hide", false),
  ],
  read(values) {
    const { situation, degree, ...asked } = readAsked(values);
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
  roll(actor, { modifier, ...question }, event) {
    // Only the player can say which skill applies.
    const configure = question.situation === "skill" || undefined;
    const terms: Term[] = [{ key: DIFFICULTY, value: modifier }];
    const skill = trainingIn(actor, question.skill);
    return performTest(actor, { ...question, skill, terms, fixed: ["hidden", "mode"], configure, event });
  },
  accept(sent, question) {
    const { situation, modifier, hidden } = question;
    const record = acceptRecord(sent, { situation, hidden });
    const { characteristic, kind } = demandOf({ ...question, skill: record.skill });
    if (characteristic !== record.characteristic) throw new Refusal("Notice.BadRequest");
    const terms = record.terms.filter(({ key }) => key !== DIFFICULTY);
    if (modifier) terms.push({ key: DIFFICULTY, value: modifier });
    return judge({ ...record, terms, automatic: kind === "automatic" }, record.die);
  },
  line: rollLine,
  show: async (record) => ({ html: await render("alpha/partials/roll", recordView(record)), success: record.success }),
};
