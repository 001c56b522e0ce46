/** Items whose level or cost is chosen as they are added, and may be raised later. */
import type { ItemSource } from "#engine/grants/read.ts";
import { granterOf } from "#host/data/granter.ts";
import { rulesetOf } from "#host/ruleset.ts";
import { t } from "#host/text.ts";
import { ask } from "#ui/forms/ask.ts";
import { chipsField } from "#ui/forms/field.ts";
import { builderPart, type Grade } from "./builder.ts";
import { storedSource } from "./source.ts";

export const gradesOf = (item: ItemSource): Grade[] => builderPart(rulesetOf(item)).grades?.(item) ?? [];

/** What was granted is free, and so stays as it came. */
const ownGrades = (item: Item): Grade[] => (granterOf(item) ? [] : gradesOf(storedSource(item)));

/** An owned item's present grade, or the one so many steps from it. */
export function gradeOf(item: Item | undefined, steps = 0): Grade | undefined {
  const grades = item ? ownGrades(item) : [];
  const at = grades.findIndex(({ current }) => current);
  return at < 0 ? undefined : grades[at + steps];
}

/** Null if the question is closed. */
export function askGrade(item: ItemSource): Promise<Grade | null> {
  const grades = gradesOf(item);
  const options = grades.map(({ value, level, price }) => ({
    value: String(value),
    label: level ?? price,
    hint: level && `(${price})`,
  }));
  const present = grades.find(({ current }) => current) ?? grades[0];
  const label = present?.level ? "Builder.Grade.Level" : "Builder.Grade.Cost";
  return ask({
    title: item.name,
    ruleset: rulesetOf(item)?.id,
    fields: [chipsField("grade", label, String(present?.value), options)],
    buttons: { ok: t("Dialog.Continue") },
    read: (values) => grades.find(({ value }) => String(value) === values.text("grade")) ?? null,
  });
}

/** An item that is about to be added, at the grade that the user picks if it has several. Null if they give up. */
export async function atChosenGrade(item: ItemSource): Promise<ItemSource | null> {
  if (gradesOf(item).length < 2) return item;
  const grade = await askGrade(item);
  return grade && { ...item, system: { ...item.system, ...grade.system } };
}
