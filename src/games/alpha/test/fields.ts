/** The fields that say which test it is, shared by the roll dialog and the narrator's request. */
import { chipsField, optionsOf, selectField, type Field } from "#ui/forms/field.ts";
import type { Values } from "#ui/forms/values.ts";
import { signed, t } from "#host/text.ts";
import type { AlphaActorModel } from "#alpha/data/actor.ts";
import { SITUATIONS, type Situation, type TestChoices } from "./rules/roll-test.ts";
import { CHARACTERISTICS, type Characteristic } from "#alpha/rules/characteristics.ts";
import { PRESET_IDS, SKILL_DIFFICULTIES, preset, type SkillDifficulty } from "#alpha/rules/test-table.ts";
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

export function askedFields(asked: Asked, data?: AlphaActorModel): Field[] {
  const situations = SITUATIONS.map((value) => ({ value, label: situationLabel(value) }));
  const characteristics = CHARACTERISTICS.map((value) => ({
    value,
    label: characteristicName(value),
    hint: data && String(data.stats[value]),
  }));
  const difficulties = optionsOf(SKILL_DIFFICULTIES, "Alpha.Difficulty");
  return [
    selectField("situation", "Alpha.Test.Situation", asked.situation, situations, { wide: true }),
    chipsField("characteristic", "Alpha.Test.Characteristic", asked.characteristic, characteristics, {
      when: "situation=",
    }),
    chipsField("difficulty", "Alpha.Test.Difficulty", asked.difficulty, difficulties, { when: "situation=skill" }),
    ...degreeFields(asked, data),
  ];
}

export function readAsked(values: Values): Asked {
  const situation = values.text("situation") as Situation;
  const degree = values.text(`degree-${situation}`);
  return {
    situation,
    characteristic: (values.text("characteristic") || "H") as Characteristic,
    degree: degree ? Number(degree) : null,
    difficulty: (values.text("difficulty") || "average") as SkillDifficulty,
  };
}
