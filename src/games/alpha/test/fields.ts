/** The choices that say which test it is, shared by the roll dialog and the narrator's request. */
import { numberChoice, optionChoice, type Choice, type ChoiceList } from "#ui/actions/choices.ts";
import { chipsField, numberField, optionsOf, type Field } from "#ui/forms/field.ts";
import { formatNumber, signed, t } from "#host/text.ts";
import type { AlphaActorModel } from "#alpha/data/actor.ts";
import type { Situation } from "./rules/one-test.ts";
import { SITUATIONS, USUAL_TEST, type TestChoices } from "./rules/test-order.ts";
import { CHARACTERISTICS } from "#alpha/rules/characteristics.ts";
import { PRESET_IDS, SKILL_DIFFICULTIES, liftPreset, preset } from "#alpha/rules/test-table.ts";
import { characteristicName, shortName } from "#alpha/data/terms.ts";

export type Asked = Pick<TestChoices, "situation" | "characteristic" | "degree" | "difficulty">;

function situationLabel(situation: Situation): string {
  if (!situation) return t("Alpha.Test.Plain");
  const name = t(`Alpha.Situation.${situation}`);
  if (situation === "skill") return name;
  const { characteristic, modifier, min, max } = preset(situation);
  return `${name} (${shortName(characteristic)}${modifier ? signed(modifier) : ""}${min < max ? "…" : ""})`;
}

/** A row of chips for each preset whose modifier has a range. */
function degreeFields({ situation, degree }: Asked, data?: AlphaActorModel): Field[] {
  return PRESET_IDS.flatMap((id) => {
    const { modifier, min, max } = preset(id, data?.profile);
    if (min === max) return [];
    const degrees = Array.from({ length: max - min + 1 }, (_, index) => max - index);
    const options = degrees.map((value) => ({ value: String(value), label: value ? signed(value) : "0" }));
    const value = String((id === situation ? degree : null) ?? modifier);
    return [chipsField(`degree-${id}`, "Alpha.Test.Difficulty", value, options, { when: `situation=${id}` })];
  });
}

const weightField = ({ numbers }: AlphaActorModel): Field =>
  numberField("kg", "Alpha.Test.Weight", null, 0, 1e12, {
    optional: true,
    step: "any",
    when: "situation=lift|liftOver",
    hint: t("Alpha.Test.Limit", { kg: formatNumber(numbers.liftKg) }),
  });

/** Where it is known who rolls, a weight picks its own preset. */
const degreeChoice = (data?: AlphaActorModel): Choice<number | null, Asked> => ({
  check: numberChoice("Alpha.Test.Difficulty", null, [-99, 99]).check,
  control: (_name, _degree, asked) => ({
    fields: [...degreeFields(asked, data), ...(data ? [weightField(data)] : [])],
    read: (values) => values.text(`degree-${values.text("situation")}`) || null,
    onInput(name, values) {
      const kg = name === "kg" ? values.optional("kg") : null;
      if (data && kg !== null) values.set("situation", liftPreset(data.stats.F, kg));
    },
  }),
});

export function askedChoices(data?: AlphaActorModel): ChoiceList<Asked> {
  const situations = SITUATIONS.map((value) => ({ value, label: situationLabel(value) }));
  const characteristics = CHARACTERISTICS.map((value) => ({
    value,
    label: characteristicName(value),
    hint: data && String(data.stats[value]),
  }));
  const difficulties = optionsOf(SKILL_DIFFICULTIES, "Alpha.Difficulty");
  return {
    situation: optionChoice("Alpha.Test.Situation", USUAL_TEST.situation, situations, { wide: true }),
    characteristic: optionChoice("Alpha.Test.Characteristic", USUAL_TEST.characteristic, characteristics, {
      kind: "chips",
      when: "situation=",
    }),
    difficulty: optionChoice("Alpha.Test.Difficulty", USUAL_TEST.difficulty, difficulties, {
      kind: "chips",
      when: "situation=skill",
    }),
    degree: degreeChoice(data),
  };
}
