import { ask } from "../../core/forms/ask.ts";
import { numberField, textField } from "../../core/forms/field.ts";
import { adding } from "../../core/foundry/effects.ts";
import { SYSTEM_ID, type Data } from "../../core/system.ts";
import { t } from "../../core/text.ts";

/** H12: asks for a custom condition's name and penalty, and gives its effect's data. */
export const askCondition = (): Promise<Data | null> =>
  ask({
    title: t("Status.custom"),
    ruleset: "age",
    fields: [
      textField("name", "Sheet.Name", "", { placeholder: t("Status.custom") }),
      numberField("penalty", "Age.Harm.Penalty", 1, 0, 10),
    ],
    buttons: { ok: t("Age.Harm.Add") },
    read: (values) => ({
      ...(values.text("name") && { name: values.text("name"), flags: { [SYSTEM_ID]: { named: true } } }),
      ...adding({ "system.bonuses.tests": 0 - values.number("penalty") }),
    }),
  });
