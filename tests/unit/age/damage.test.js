import { expect, test } from "vitest";
import { age, expectRefusals } from "./support.js";

const hit = (normal, penetrating, reduction, halveReduction) => {
  const parts = [...normal.map((amount) => ({ amount })), { amount: penetrating, penetrating: true }];
  return age.resolveDamage({ parts, reduction, halveReduction });
};

test("K5 RD comes off once, and never leaves less than 0", () => {
  expect(hit([5, 3], 0, 3)).toEqual({ rolled: 8, absorbed: 3, damage: 5 });
  expect(hit([2], 0, 3)).toEqual({ rolled: 2, absorbed: 2, damage: 0 });
  expect(hit([-1], 2, 0)).toEqual({ rolled: 2, absorbed: 0, damage: 2 });
});

test("M3 4 normal + 3 penetrating against RD 5 costs 3", () => {
  expect(hit([4], 3, 5)).toEqual({ rolled: 7, absorbed: 4, damage: 3 });
});

test("K11 halved RD rounds down", () => {
  expect([1, 4, 5].map((reduction) => hit([10], 0, reduction, true).damage)).toEqual([10, 8, 8]);
});

test("K5 K11 the attribute and stunt dice join the first part only", () => {
  const parts = [{ ...age.parseFormula("2d6+1"), penetrating: true }, age.parseFormula("1d4")];
  const rolled = age.damageFormulas(parts, { bonus: 3, dice: 2 });
  expect(rolled.map(age.formulaText)).toEqual(["2d6+2d6+4", "1d4"]);
  expect(rolled.map(({ text }) => text)).toEqual(["2d6+2d6+4", "1d4"]);
  expect(rolled[0].penetrating).toBe(true);
  expect(age.damageFormulas(parts, {})).toEqual(parts);
});

test("M2 the best armour worn counts, and natural RD is not armour", () => {
  expect(age.protection({ worn: [2, 3], natural: 1 })).toEqual({ armor: 3, reduction: 4 });
  expect(age.protection({ worn: [] })).toEqual({ armor: 0, reduction: 0 });
  expect(age.protection({ worn: [1], natural: -2 })).toEqual({ armor: 1, reduction: 0 });
});

test.each([
  [{ health: 20, damage: 5 }, 15, 5, null],
  [{ health: 3, damage: 2, nonLethal: true }, 1, 2, null],
  [{ health: 3, damage: 3 }, 0, 3, "dyingTest"],
  [{ health: 3, damage: 10 }, 0, 3, "dyingTest"],
  [{ health: 3, damage: 10, nonLethal: true }, 0, 3, "stable"],
  [{ health: 3, damage: 10, extra: true }, 0, 3, "defeated"],
  [{ health: 3, damage: 10, extra: true, nonLethal: true }, 0, 3, "stable"],
  [{ health: 0, damage: 10 }, 0, 0, null],
])("H1 %j leaves %i", (blow, health, lost, fall) => {
  expect(age.takeDamage(blow)).toEqual({ health, lost, fall });
});

test("a bad argument is refused by name", () => {
  expectRefusals([
    ["amount", () => hit([NaN], 0, 0)],
    ["reduction", () => hit([1], 0, -1)],
    ["bonus", () => age.damageFormulas([], { bonus: 0.5 })],
    ["dice", () => age.damageFormulas([], { dice: -1 })],
    ["health", () => age.takeDamage({ health: -1, damage: 1 })],
    ["damage", () => age.takeDamage({ health: 1, damage: -1 })],
  ]);
});

const PARTS = [
  { dice: [{ count: 2, faces: 6 }], bonus: 3 },
  { dice: [{ count: 1, faces: 4 }], bonus: -1, penetrating: true },
];

test("K5 K11 each part takes its own dice, and a stunt's dice join the first", () => {
  expect(age.rolledParts(PARTS, [2, 6, 4])).toEqual([{ amount: 11 }, { amount: 3, penetrating: true }]);
  expect(age.rolledParts(PARTS, [2, 6, 4], [5, 1])).toEqual([{ amount: 17 }, { amount: 3, penetrating: true }]);
});
