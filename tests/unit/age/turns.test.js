import { expect, test } from "vitest";
import { age, expectRefusals, ROLLS } from "./support.js";

test("K1 M1 M5 the round and what each action takes", () => {
  const taking = (kind) => Object.keys(age.ACTIONS).filter((action) => age.ACTIONS[action] === kind);
  expect(age.ROUND_SECONDS).toBe(15);
  expect(age.ACTION_KINDS).toEqual(["major", "minor", "free"]);
  expect(taking("major")).toEqual(["attack", "defend", "aim", "cast"]);
  expect(taking("minor")).toEqual(["activate", "interact", "maintain", "move"]);
});

test.each([
  [0, 0, undefined, 1, 2, false],
  [1, 0, 0, 0, 1, false],
  [0, 1, 0, 1, 1, false],
  [1, 1, 0, 0, 0, false],
  [0, 2, 0, 0, 0, false],
  [2, 0, 0, 0, 0, true],
  [1, 2, 0, 0, 0, true],
  [0, 3, 0, 0, 0, true],
  [1, 0, 1, 1, 2, false],
  [2, 1, 1, 0, 0, false],
  [3, 0, 1, 0, 0, true],
])("K1 %i major and %i minor actions, with %s extra", (major, minor, extra, majorLeft, minorLeft, over) => {
  expect(age.countActions({ major, minor, extra })).toEqual({ left: { major: majorLeft, minor: minorLeft }, over });
});

test("K2 initiative ties go by the stunt die, then DES", () => {
  expect(age.initiativeTies([6, 4, 2], 3)).toEqual([2, 3]);
});

const side = (dice, modifier = 0, attribute = 2) => ({ dice, modifier, attribute });

test.each([
  [side([4, 4, 5], 2), side([3, 3, 6], 0, 5), "total", [15, 12], { margin: 3, stuntPoints: 5, level: 3 }],
  [side([3, 3, 6]), side([5, 5, 2], 0, 5), "stuntDie", [12, 12], { margin: 0, stuntPoints: 6, level: 1 }],
  [side([1, 5, 4], 0, 3), side([3, 3, 4]), "attribute", [10, 10], { margin: 0, stuntPoints: 0, level: 1 }],
])("T7 K3 %j beats %j by %s, from either seat", (winner, loser, decidedBy, totals, prize) => {
  expect(age.resolveOpposed(winner, loser, { ties: "fail" })).toEqual({ winner: "first", decidedBy, totals, ...prize });
  expect(age.resolveOpposed(loser, winner)).toEqual({
    winner: "second",
    decidedBy,
    totals: totals.toReversed(),
    ...prize,
  });
});

test("T7 T5 all else equal is a draw, and the level's cap follows the setting", () => {
  const draw = { winner: null, decidedBy: null, totals: [10, 10], margin: 0, stuntPoints: 0, level: 0 };
  expect(age.resolveOpposed(side([3, 3, 4]), side([2, 4, 4]))).toEqual(draw);
  expect(age.resolveOpposed(side([1, 2, 6]), side([1, 2, 5]), { capLevel: false }).level).toBe(6);
});

test.each([
  [2, 2, 2, 2],
  [4, 1, 2, 3],
  [1, 3, 3, 2],
])("T7 the odds of +%i (attribute %i) against +%i (attribute %i) match every pair of rolls", (m1, a1, m2, a2) => {
  const counts = { first: 0, second: 0, draw: 0 };
  for (const [a, b, s1] of ROLLS) {
    for (const [c, d, s2] of ROLLS) {
      const lead = a + b + s1 + m1 - (c + d + s2 + m2) || s1 - s2 || a1 - a2;
      counts[["second", "draw", "first"][Math.sign(lead) + 1]]++;
    }
  }
  expect(age.opposedOdds({ modifier: m1, attribute: a1 }, { modifier: m2, attribute: a2 })).toEqual(
    Object.fromEntries(Object.entries(counts).map(([key, count]) => [key, count / 216 ** 2])),
  );
});

test("a bad argument is refused by name", () => {
  const sound = side([1, 2, 3]);
  const eitherSeat = (call, name) => [
    [name, () => call({ ...sound, [name]: NaN }, sound)],
    [name, () => call(sound, { ...sound, [name]: NaN })],
  ];
  expectRefusals([
    ...["major", "minor", "extra"].map((name) => [name, () => age.countActions({ major: 0, minor: 0, [name]: -1 })]),
    ["stuntDie", () => age.initiativeTies([1, 1, 7], 0)],
    ["dexterity", () => age.initiativeTies([1, 1, 1], NaN)],
    ...eitherSeat(age.resolveOpposed, "attribute"),
    ...eitherSeat(age.opposedOdds, "attribute"),
    ...eitherSeat(age.opposedOdds, "modifier"),
  ]);
});
