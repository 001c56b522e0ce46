import { expect, test } from "vitest";
import { isKnownUnit, teachUnits, toMetres } from "#host/foundry/units.ts";

test.each([
  [35, ["ft", "ft.", " Feet ", "foot", "pés", "PÉS", "pe", "'"], 10.5],
  [10, ["yd", "yards", "jardas"], 9],
  [2, ["mi", "miles", "milhas"], 3200],
  [0.25, ["km", "kilometres", "kilometers", "quilômetros"], 250],
  [150, ["cm", "centímetros"], 1.5],
  [3, ["sq", "squares", "quadrados", "hex"], 4.5],
  [4.5, ["m", "metros", "meters", ""], 4.5],
])("%d in any of %j is %d metres", (length, names, metres) => {
  expect(names.map((name) => toMetres(length, name))).toEqual(names.map(() => metres));
});

test("a unit that we do not know has no length until the narrator gives it one", () => {
  expect(["passos", "constructor"].map(isKnownUnit)).toEqual([false, false]);
  teachUnits({ passos: 0.75, ft: 9 });
  expect([toMetres(4, " Passos."), toMetres(5, "ft")]).toEqual([3, 1.5]);
});
