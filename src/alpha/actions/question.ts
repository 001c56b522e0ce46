import { readNumber } from "../../core/forms/values.ts";
import { Refusal } from "../../core/notices.ts";
import { t } from "../../core/text.ts";
import { CHARACTERISTICS } from "../rules/characteristics.ts";
import { PRESET_IDS, SKILL_DIFFICULTIES } from "../rules/tests.ts";
import type { Choices } from "./test.ts";

/** A test as someone asks for it, before it is known who rolls. */
export type Question = Omit<Choices, "skill" | "mode">;

/** How a macro words a test: by `preset`, by `skill` or `difficulty` for a skill test, or else by `characteristic`. */
export type MacroQuestion = Partial<
  Record<"characteristic" | "preset" | "skill" | "difficulty" | "modifier" | "hidden", unknown>
>;

/** One of a list, or a refusal that names them all. */
export function listed<T extends string>(label: string, value: unknown, list: readonly T[]): T {
  if (list.includes(value as T)) return value as T;
  throw new Refusal("Alpha.Unknown", { label: t(label), name: String(value), names: list.join(", ") });
}

export function readQuestion({
  characteristic,
  preset,
  skill,
  difficulty,
  modifier = 0,
  hidden,
}: MacroQuestion): Question {
  const skilled = (skill ?? difficulty) === undefined ? "" : "skill";
  const situation = preset === undefined ? skilled : listed("Alpha.Test.Situation", preset, PRESET_IDS);
  return {
    situation,
    characteristic: situation ? "H" : listed("Alpha.Test.Characteristic", characteristic, CHARACTERISTICS),
    degree: null,
    difficulty: listed("Alpha.Test.Difficulty", difficulty ?? "average", SKILL_DIFFICULTIES),
    modifier: readNumber(modifier, t("Alpha.Term.modifier"), -99, 99),
    hidden: Boolean(hidden),
  };
}
