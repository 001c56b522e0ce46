import { t } from "#host/text.ts";
import type { Field } from "#ui/forms/field.ts";
import { fieldsSection, oddsSection } from "#features/challenge/sheet.ts";
import type { FieldMaker } from "#features/hazard/model.ts";
import { alphaChallenge } from "./model.ts";

function fieldsOf(item: Item, field: FieldMaker): Field[] {
  const { kind, choices, skill } = alphaChallenge(item);
  const fields = [field("choices", "Challenge.Choices")];
  fields.push(field("skill", "Alpha.Hazard.Skills", { wide: true, hint: t("Alpha.Hazard.SkillsHint") }));
  if (choices.length) fields.push(field("modifier", "Challenge.Modifier"));
  if (skill.trim()) fields.push(field("difficulty", "Challenge.SkillDifficulty"));
  fields.push(field("goal", "Challenge.Goal"));
  return kind === "task" ? [...fields, field("failures", "Challenge.FailuresMost")] : fields;
}

export const SECTIONS = [fieldsSection(fieldsOf), oddsSection()];
