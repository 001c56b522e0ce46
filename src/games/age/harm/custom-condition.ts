/** H12: a condition with a name and a penalty of its own. */
import type { NewEffect } from "#engine/change.ts";
import { ask } from "#ui/forms/ask.ts";
import { numberField, textField, type Field } from "#ui/forms/field.ts";
import { readNumber } from "#ui/forms/values.ts";
import type { Data } from "#engine/system.ts";
import { t } from "#host/text.ts";

const PENALTY_RANGE = [0, 10] as const;

export const conditionFields = (extra?: Partial<Field>): Field[] => [
  textField("name", "Sheet.Name", "", { placeholder: t("Status.custom"), ...extra }),
  numberField("penalty", "Age.Harm.Penalty", 1, ...PENALTY_RANGE, extra),
];

/** Its effect. With no name it goes by the status's. */
export function conditionData({ name, penalty }: Data): NewEffect {
  const lost = readNumber(penalty, t("Age.Harm.Penalty"), ...PENALTY_RANGE);
  const own = String(name ?? "").trim();
  return {
    ...(own && { name: own }),
    ...(lost > 0 && { adds: { "system.bonuses.tests": -lost } }),
    statuses: ["custom"],
    flags: { named: Boolean(own) },
  };
}

export const askCondition = (): Promise<NewEffect | null> =>
  ask({
    title: t("Status.custom"),
    ruleset: "age",
    fields: conditionFields(),
    buttons: { ok: t("Age.Harm.Add") },
    read: (values) => conditionData({ name: values.text("name"), penalty: values.number("penalty") }),
  });
