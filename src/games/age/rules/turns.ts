import { face, integer } from "#engine/check.ts";
import type { Dice } from "./test.ts";

/** K1: the length of a round. */
export const ROUND_SECONDS = 15;

/** K1, M1, M5: what each action takes. A spell may say otherwise. */
export const ACTIONS = {
  attack: "major",
  defend: "major",
  aim: "major",
  cast: "major",
  activate: "minor",
  interact: "minor",
  maintain: "minor",
  move: "minor",
} as const;

/** K2: what settles equal totals, in order; the higher goes first. */
export function initiativeTies([, , stuntDie]: Dice, dexterity: number): number[] {
  return [face("stuntDie", stuntDie), integer("dexterity", dexterity)];
}
