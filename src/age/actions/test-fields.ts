import { checkField, chipsField, numberField, type Field } from "../../core/forms/field.ts";
import type { Values } from "../../core/forms/values.ts";
import { t } from "../../core/text.ts";
import { DIFFICULTIES } from "../rules/test.ts";

export const TARGET_RANGE = [1, 99] as const;

/** The named difficulties and the NA that follows them (T2). Pair them with `linkDifficulty`. */
export function targetFields(target: number | null, { optional = true } = {}): Field[] {
  const named = Object.entries(DIFFICULTIES).map(([name, value]) => ({
    value: String(value),
    label: t(`Age.Difficulty.${name}`),
    hint: String(value),
  }));
  const none = optional ? [{ value: "null", label: t("Age.Test.NoTarget") }] : [];
  return [
    chipsField("difficulty", "Age.Test.Difficulty", String(target), [...none, ...named]),
    numberField("target", "Age.Test.Target", target, ...TARGET_RANGE, { optional }),
  ];
}

export const hiddenField = (hidden: boolean): Field => checkField("hidden", "Age.Test.Hide", hidden, { wide: true });

/** For a dialog's `onInput`: keeps the difficulty and the NA in step. */
export function linkDifficulty(name: string, values: Values): void {
  if (name === "difficulty") values.set("target", Number(values.text("difficulty")) || null);
  if (name === "target") values.set("difficulty", values.text("target") || null);
}
