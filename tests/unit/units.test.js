import { expect, test } from "vitest";
import { toMetres } from "#host/foundry/units.ts";

test.each([
  [35, ["ft", "ft.", " Feet ", "foot", "pés", "PÉS", "pe", "'"], 10.5],
  [10, ["yd", "yards", "jardas"], 9],
  [2, ["mi", "miles", "milhas"], 3200],
  [0.25, ["km", "kilometres", "kilometers", "quilômetros"], 250],
  [150, ["cm", "centímetros"], 1.5],
  [3, ["sq", "squares", "quadrados", "hex"], 4.5],
  [4.5, ["m", "metros", "meters", "", "passos"], 4.5],
])("%d in any of %j is %d metres", (length, names, metres) => {
  expect(names.map((name) => toMetres(length, name))).toEqual(names.map(() => metres));
});
