import { expect, test } from "vitest";
import { AGE_WALK } from "./age.js";
import { ALPHA_WALK } from "./alpha.js";
import { playWalk } from "./walk.js";

/** `STEPS` is shared between the games, and `SEED` is the first of the seeds. */
const { STEPS = 8000, SEED = 1 } = process.env;
const STEPS_PER_WORLD = 250;

test.each([
  ["AGE", AGE_WALK],
  ["3D&T", ALPHA_WALK],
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
