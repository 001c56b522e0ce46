/** AGE's part in a prepared hazard: its fields, and how its tests are asked and told. */
import type { Word } from "#engine/powers/rule.ts";
import { group, oneOf, text, whole } from "#host/data/fields.ts";
import { t } from "#host/text.ts";
import { optionsOf, type Field } from "#ui/forms/field.ts";
import { HazardModel, type FieldMaker, type TestPath } from "#features/hazard/model.ts";
import type { HazardTable } from "#features/hazard/table.ts";
import { ageCharacter } from "#age/data/snapshot.ts";
import { ATTRIBUTES, type Attribute } from "#age/rules/attributes.ts";
import { DIFFICULTIES } from "#age/rules/test.ts";
import { testForm } from "#age/test/form.ts";
import { readQuestion, requestedTest } from "#age/test/requested.ts";
import type { TestRecord } from "#age/test/rules/roll-test.ts";
import { testLine } from "#age/test/view.ts";
import { AGE_HAZARDS, calledBy, hazardTest } from "./rules/tests.ts";
import { HAZARD_TARGETS } from "./rules/words.ts";

interface StoredTest {
  attribute: Attribute | "none";
  focus: string;
  target: number;
}

const testField = (): ReturnType<typeof group> =>
  group({
    attribute: oneOf(["none", ...ATTRIBUTES]),
    focus: text(),
    target: whole(...HAZARD_TARGETS, DIFFICULTIES.average),
  });

export class AgeHazardModel extends HazardModel {
  declare notice: StoredTest;
  declare disarm: StoredTest;

  static override defineSchema(): foundry.data.fields.DataSchema {
    return { ...super.defineSchema(), notice: testField(), disarm: testField() };
  }

  override testAt(path: TestPath): Word | null {
    const { attribute, focus, target } = this[path];
    return attribute === "none" ? null : { type: "test", attribute, focus, target };
  }

  override fieldsAt(path: TestPath, field: FieldMaker): Field[] {
    const options = [{ value: "none", label: t(`Hazard.None.${path}`) }, ...optionsOf(ATTRIBUTES, "Age.Attribute")];
    const attribute = field("attribute", "Age.Test.Attribute", { options });
    if (!this.testAt(path)) return [attribute];
    return [attribute, field("focus", "Age.Test.Focus"), field("target", "Age.Test.Target")];
  }
}

export const hazards: HazardTable<TestRecord> = {
  rules: AGE_HAZARDS,
  title: (word) => requestedTest.title(readQuestion(word)),
  line: (record) => testLine(record, false),
  extra: requestedTest,
  form(actor, word, { title, mode }) {
    const called = calledBy(word, ageCharacter(actor));
    const form = testForm(actor, { ...called, title, mode, fixed: ["attribute", "target", "mode"] });
    return { ...form, rules: hazardTest(word) };
  },
};
