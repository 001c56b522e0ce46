import { readNumber } from "#ui/forms/values.ts";
import { readChoice } from "#ui/rolls/arguments.ts";
import { t } from "#host/text.ts";
import { CHARACTERISTICS } from "#alpha/rules/characteristics.ts";
import { PRESET_IDS, SKILL_DIFFICULTIES } from "#alpha/rules/test-table.ts";
import type { TestChoices } from "./rules/test-order.ts";

/** A test as someone asks for it, before it is known who rolls. `skill` is the one called for, or "". */
export type Question = TestChoices;

/** How a macro words a test: by `preset`, by `skill` (or a lone `difficulty`) for a skill test, or by `characteristic`. */
export type MacroQuestion = Partial<
  Record<"characteristic" | "preset" | "skill" | "difficulty" | "modifier" | "hidden", unknown>
>;

const readModifier = (value: unknown): number => readNumber(value, t("Alpha.Term.modifier"), -99, 99);

export function readQuestion({
  characteristic,
  preset,
  skill,
  difficulty,
  modifier = 0,
  hidden,
}: MacroQuestion): Question {
  const skilled = skill || (characteristic === undefined && difficulty !== undefined) ? "skill" : "";
  const situation = preset === undefined ? skilled : readChoice("Alpha.Test.Situation", preset, PRESET_IDS);
  return {
    situation,
    characteristic: situation ? "H" : readChoice("Alpha.Test.Characteristic", characteristic, CHARACTERISTICS),
    degree: null,
    skill: situation === "skill" && typeof skill === "string" ? skill.trim() : "",
    difficulty: readChoice("Alpha.Test.Difficulty", difficulty ?? "average", SKILL_DIFFICULTIES),
    modifier: readModifier(modifier),
    hidden: Boolean(hidden),
  };
}
