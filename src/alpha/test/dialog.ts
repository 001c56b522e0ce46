import { ask, modeField } from "../../core/forms/ask.ts";
import { checkField, numberField, selectField, type Field } from "../../core/forms/field.ts";
import type { Mode } from "../../core/foundry/visibility.ts";
import { Refusal } from "../../core/notices.ts";
import { subjectOf } from "../../core/subject.ts";
import { formatNumber, t } from "../../core/text.ts";
import { alphaData } from "../data/actor.ts";
import { skillNames } from "../data/trait.ts";
import { previewTest } from "./view.ts";
import { liftPreset } from "../rules/tests.ts";
import { askedFields, readAsked } from "./fields.ts";
import { gather, type Choices, type Prepared, type TestOptions } from "./roll.ts";

/** The roll dialog. */
export function askTest(actor: Actor, options: TestOptions, choices: Choices): Promise<Prepared | null> {
  const data = alphaData(actor);
  const { own, fixed = [] } = options;
  const settled = Boolean(options.terms) || fixed.includes("characteristic") || fixed.includes("situation");
  const closed = [...fixed, ...(game.user.isGM ? [] : (["hidden"] as const))];
  const kept = Object.fromEntries(closed.map((key) => [key, choices[key]]));
  const skills = [
    { value: "", label: t("Alpha.Test.NoSkill") },
    ...skillNames(actor).map((value) => ({ value, label: value })),
  ];
  const weight = numberField("kg", "Alpha.Test.Weight", null, 0, 1e12, {
    optional: true,
    step: "any",
    when: "situation=lift|liftOver",
    hint: t("Alpha.Test.Limit", { kg: formatNumber(data.numbers.liftKg) }),
  });
  const fields: Field[] = [
    ...(own?.fields ?? []),
    ...(settled ? [] : [...askedFields(choices, data), weight]),
    ...(settled && choices.situation !== "skill"
      ? []
      : [selectField("skill", "Alpha.Test.Skill", choices.skill, skills, { when: settled ? "" : "situation=skill" })]),
    numberField("modifier", "Alpha.Term.modifier", choices.modifier, -99, 99),
    modeField(choices.mode),
    checkField("hidden", "Alpha.Test.Hide", choices.hidden, { wide: true }),
  ];
  return ask({
    title: `${subjectOf(actor).name}: ${options.title ?? t("Alpha.Test.Title")}`,
    ruleset: "alpha",
    fields: fields.filter(({ name }) => !(name in kept)),
    buttons: { roll: t("Dialog.Roll") },
    onInput(name, values) {
      const kg = name === "kg" ? values.optional("kg") : null;
      if (kg !== null) values.set("situation", liftPreset(data.stats.F, kg));
    },
    read(values) {
      own?.read(values);
      const prepared = gather(actor, options, {
        ...(settled ? choices : readAsked(values)),
        skill: values.text("skill"),
        modifier: values.number("modifier"),
        hidden: values.flag("hidden"),
        mode: values.text("mode") as Mode,
        ...kept,
      });
      if (prepared.forbidden && !game.user.isGM) throw new Refusal("Alpha.Test.Forbidden");
      return prepared;
    },
    preview: ({ setup, forbidden }) =>
      own?.preview?.(setup) ?? previewTest(setup, { note: forbidden ? t("Alpha.Test.Forbidden") : "" }),
  });
}
