/** 3D&T's part in a prepared hazard: its fields, and how its tests are asked and told. */
import type { Word } from "#engine/powers/rule.ts";
import { choice, group, oneOf, text, whole } from "#host/data/fields.ts";
import { t } from "#host/text.ts";
import { optionsOf, type Field } from "#ui/forms/field.ts";
import { HazardModel, type FieldMaker, type TestPath } from "#features/hazard/model.ts";
import type { HazardTable } from "#features/hazard/table.ts";
import { alphaCharacter } from "#alpha/data/snapshot.ts";
import { CHARACTERISTICS, type Characteristic } from "#alpha/rules/characteristics.ts";
import { SKILL_DIFFICULTIES, type SkillDifficulty } from "#alpha/rules/test-table.ts";
import { testForm } from "#alpha/test/form.ts";
import { requestedTests } from "#alpha/test/request.ts";
import type { TestRecord } from "#alpha/test/rules/one-test.ts";
import { testLine } from "#alpha/test/view.ts";
import { ALPHA_HAZARDS, calledBy, hazardTest, questionOf } from "./rules/tests.ts";

interface StoredTest {
  test: Characteristic | "skill" | "none";
  modifier: number;
  skill: string;
  difficulty: SkillDifficulty;
}

const testField = (): ReturnType<typeof group> =>
  group({
    test: oneOf(["none", "skill", ...CHARACTERISTICS]),
    modifier: whole(-9, 9),
    skill: text(),
    difficulty: choice(SKILL_DIFFICULTIES, "Alpha.Difficulty", "average"),
  });

export class AlphaHazardModel extends HazardModel {
  declare notice: StoredTest;
  declare disarm: StoredTest;

  static override defineSchema(): foundry.data.fields.DataSchema {
    return { ...super.defineSchema(), notice: testField(), disarm: testField() };
  }

  override testAt(path: TestPath): Word | null {
    const { test, modifier, skill, difficulty } = this[path];
    if (test === "none") return null;
    return test === "skill" ? { type: "skill", skill, difficulty } : { type: "test", characteristic: test, modifier };
  }

  override fieldsAt(path: TestPath, field: FieldMaker): Field[] {
    const options = [
      { value: "none", label: t(`Hazard.None.${path}`) },
      { value: "skill", label: t("Alpha.Situation.skill") },
      ...optionsOf(CHARACTERISTICS, "Alpha.Characteristic"),
    ];
    const test = field("test", "Alpha.Test.Title", { options });
    if (this[path].test === "none") return [test];
    if (this[path].test !== "skill") return [test, field("modifier", "Alpha.Term.modifier")];
    const skills = field("skill", "Alpha.Hazard.Skills", { wide: true, hint: t("Alpha.Hazard.SkillsHint") });
    return [test, field("difficulty", "Alpha.Test.Difficulty"), skills];
  }
}

export const hazards: HazardTable<TestRecord> = {
  rules: ALPHA_HAZARDS,
  title: (word) => requestedTests.title(questionOf(word)),
  line: testLine,
  form(actor, word, { title, mode }) {
    // The word's own modifier is added by the test, and the dialog's is the player's.
    const { modifier: _own, ...called } = calledBy(word, alphaCharacter(actor));
    return { ...testForm(actor, { title, terms: [], fixed: { ...called, mode } }), rules: hazardTest(word) };
  },
};
