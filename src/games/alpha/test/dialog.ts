import { modeField, type Question } from "#ui/forms/ask.ts";
import { checkField, numberField, selectField, type Field } from "#ui/forms/field.ts";
import { picker } from "#features/powers/picks.ts";
import { readMode } from "#ui/rolls/arguments.ts";
import { nameOf, subjectOf } from "#host/subject.ts";
import { formatNumber, t } from "#host/text.ts";
import { isNarrator } from "#host/viewer.ts";
import { sayAll, stopPlayer } from "#alpha/character/objections.ts";
import { alphaData } from "#alpha/data/actor.ts";
import { alphaCharacter } from "#alpha/data/snapshot.ts";
import { skillNames } from "#alpha/data/trait.ts";
import { CHARACTERISTICS } from "#alpha/rules/characteristics.ts";
import { gatherTest, testObjections, SITUATIONS, testContext } from "./rules/roll-test.ts";
import { liftPreset } from "#alpha/rules/test-table.ts";
import { VOCABULARY } from "#alpha/vocabulary.ts";
import { askedFields, readAsked } from "./fields.ts";
import type { Choices, TestOptions } from "./roll.ts";
import { previewTest } from "./view.ts";

/** The roll dialog. Of a hidden difficulty a player gets no field and no hint: their modifier is added to it. */
export function testDialog(actor: Actor, options: TestOptions, choices: Choices): Question<Choices> {
  const data = alphaData(actor);
  const { own, terms, fixed = [] } = options;
  const secret = choices.hidden && !isNarrator();
  const settled = secret || Boolean(terms) || fixed.includes("characteristic") || fixed.includes("situation");
  const closed = [...fixed, ...(isNarrator() ? [] : (["hidden"] as const))];
  const kept = Object.fromEntries(closed.map((key) => [key, choices[key]]));
  const unseen = secret ? choices.modifier : 0;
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
  const contexts: Partial<Choices>[] = [
    ...CHARACTERISTICS.map((characteristic) => ({ situation: "" as const, characteristic })),
    ...SITUATIONS.flatMap<Partial<Choices>>((situation) =>
      situation === "skill" ? skills.map(({ value }) => ({ situation, skill: value })) : { situation },
    ),
  ];
  const picks = picker(
    VOCABULARY,
    ...[{}, ...(settled ? [] : contexts)].map((one) => testContext(alphaCharacter(actor), { ...choices, ...one })),
  );
  const fields: Field[] = [
    ...(own?.fields ?? []),
    ...(settled ? [] : [...askedFields(choices, data), weight]),
    ...(settled && choices.situation !== "skill"
      ? []
      : [selectField("skill", "Alpha.Test.Skill", choices.skill, skills, { when: settled ? "" : "situation=skill" })]),
    ...picks.fields,
    numberField("modifier", "Alpha.Term.modifier", choices.modifier - unseen, -99, 99),
    modeField(choices.mode),
    checkField("hidden", "Alpha.Test.Hide", choices.hidden, { wide: true }),
  ];
  const objectionsTo = (chosen: Choices): ReturnType<typeof testObjections> =>
    testObjections(alphaCharacter(actor), secret ? {} : chosen);
  return {
    title: `${nameOf(subjectOf(actor))}: ${options.title ?? t("Alpha.Test.Title")}`,
    ruleset: "alpha",
    fields: fields.filter(({ name }) => !(name in kept)),
    buttons: { roll: t("Dialog.Roll") },
    onInput(name, values) {
      const kg = name === "kg" ? values.optional("kg") : null;
      if (kg !== null) values.set("situation", liftPreset(data.stats.F, kg));
    },
    read(values) {
      own?.read(values);
      const chosen = {
        ...(settled ? choices : readAsked(values)),
        skill: values.text("skill"),
        picks: { ...choices.picks, ...picks.read(values) },
        modifier: values.number("modifier") + unseen,
        hidden: values.flag("hidden"),
        mode: readMode(values.text("mode") || choices.mode),
        ...kept,
      };
      stopPlayer(objectionsTo(chosen));
      return chosen;
    },
    preview(chosen) {
      const setup = gatherTest(alphaCharacter(actor), chosen, terms);
      return own?.preview?.(setup) ?? previewTest(setup, { note: sayAll(objectionsTo(chosen)) });
    },
  };
}
