import type { Characteristic } from "./characteristics.ts";
import { face, integer, measure, oneOf, whole } from "#engine/check.ts";
import { liftKg } from "./derived.ts";
import type { Traits } from "./traits.ts";

export interface Test {
  /** The characteristic. */
  value: number;
  modifier?: number;
}

/** T1: the highest face that succeeds, from 0 (none does) to 5, since a 6 always fails. */
export function highestSuccess({ value, modifier = 0 }: Test): number {
  return Math.max(0, Math.min(5, integer("value", value) + integer("modifier", modifier)));
}

/** T1: a die of at most the characteristic plus its modifier succeeds. */
export function resolveTest(test: Test & { die: number }): { success: boolean } {
  return { success: face("die", test.die) <= highestSuccess(test) };
}

/** T1: the exact chance of success, from 0 to 1. */
export function testOdds(test: Test): { success: number } {
  return { success: highestSuccess(test) / 6 };
}

/** A suggested test. `modifier` is where the dialog starts; the narrator picks from `min` to `max`. */
export interface Preset {
  characteristic: Characteristic;
  modifier: number;
  min: number;
  max: number;
}

type PresetRow = readonly [Characteristic, modifier: number, min?: number, max?: number];

const PRESETS = {
  lift: ["F", 3],
  liftOver: ["F", -1, -3],
  breakWood: ["F", 2],
  breakBrick: ["F", 0],
  breakArmoured: ["F", -1, -3],
  bendJail: ["F", 0],
  bendCage: ["F", -1],
  fromBehind: ["A", 1],
  aim: ["PdF", -1, -3],
  trap: ["H", 0, -2],
  senseEnemy: ["H", -3, -3, 0],
  catchFriend: ["H", 1],
} satisfies Record<string, PresetRow>;
export type PresetId = keyof typeof PRESETS;
export const PRESET_IDS = Object.keys(PRESETS) as readonly PresetId[];

/** T2: a suggested test. Sentidos Especiais ease the sensing of an enemy by 1. */
export function preset(id: PresetId, profile: Traits = {}): Preset {
  const [characteristic, modifier, min = modifier, max = modifier]: PresetRow = PRESETS[oneOf("id", id, PRESET_IDS)];
  const eased = id === "senseEnemy" && profile.specialSenses;
  return { characteristic, modifier: eased ? modifier + 1 : modifier, min, max };
}

/** T2: which of the two lifting presets a weight calls for. */
export function liftPreset(F: number, kg: number): "lift" | "liftOver" {
  return measure("kg", kg) <= liftKg(F) ? "lift" : "liftOver";
}

/** T3: the holder's modifier. The one held tests plain F. */
export const HOLD_MODIFIER = -1;
export type HoldResult = "held" | "free" | "unchanged";

const byStrength = (holder: number, held: number): HoldResult =>
  whole("holder.F", holder) === whole("held.F", held) ? "unchanged" : holder > held ? "held" : "free";

type Sides<T> = Record<"holder" | "held", { F: number } & T>;

/** T3: a lone success wins; otherwise the higher F, and equal F changes nothing. */
export function holdResult({ holder, held }: Sides<{ success: boolean }>): HoldResult {
  const tie = byStrength(holder.F, held.F);
  return holder.success === held.success ? tie : holder.success ? "held" : "free";
}

export const SKILL_DIFFICULTIES = ["easy", "average", "hard"] as const;
export type SkillDifficulty = (typeof SKILL_DIFFICULTIES)[number];

/** How a skill test goes: no roll, not at all, or a test of H with a modifier. */
export type SkillTest = { kind: "automatic" | "forbidden" } | { kind: "roll"; modifier: number };

/** T4: trained is automatic, H+1 or H−2; untrained is H−1, H−3 or not allowed. */
export function skillTest({ trained, difficulty }: { trained?: boolean; difficulty: SkillDifficulty }): SkillTest {
  const row = trained ? (["automatic", 1, -2] as const) : ([-1, -3, "forbidden"] as const);
  const entry = row[SKILL_DIFFICULTIES.indexOf(oneOf("difficulty", difficulty, SKILL_DIFFICULTIES)) as 0 | 1 | 2];
  return typeof entry === "number" ? { kind: "roll", modifier: entry } : { kind: entry };
}
