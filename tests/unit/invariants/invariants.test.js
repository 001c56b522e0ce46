import { expect, test } from "vitest";
import { AGE_WALK } from "./age.js";
import { ALPHA_WALK } from "./alpha.js";
import { withPowers } from "./powers.js";
import { playWalk } from "./walk.js";

/** `STEPS` is shared between the two games, which walk as far again with powers, and `SEED` is the first of the seeds. */
const { STEPS = 8000, SEED = 1 } = process.env;
const STEPS_PER_WORLD = 250;

test.each([
  ["AGE", AGE_WALK],
  ["3D&T", ALPHA_WALK],
  ["AGE with powers", withPowers(AGE_WALK, "age-talent", [])],
  ["3D&T with powers", withPowers(ALPHA_WALK, "alpha-advantage", [])],
])(
  "%s: whatever a table does, pools keep their limits, death agrees with health, effects end, and time is charged once",
  (_name, game) => {
    const made = {};
    for (let world = 0; world < STEPS / 2 / STEPS_PER_WORLD; world++)
      playWalk(game, Number(SEED) + world, STEPS_PER_WORLD, made);
    const neverMade = Object.keys(made).filter((move) => !made[move]);
    expect(neverMade).toEqual([]);
  },
  Infinity,
);
