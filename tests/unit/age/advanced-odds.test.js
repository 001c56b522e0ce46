import { expect, test } from "vitest";
import { age, expectRefusals, ROLLS } from "./support.js";

/** Plays every sequence of rolls to its end, apart from the code under test. Rolls that act alike share a branch. */
function enumerate({ modifier, target, goal, attempts, level = Math.ceil(goal / 5) }, settings = {}) {
  const branches = [modifier].flat().map((bonus) => {
    const ways = new Map();
    for (const [a, b, stunt] of ROLLS) {
      const margin = a + b + stunt + bonus - target;
      const success = settings.ties === "fail" ? margin > 0 : margin >= 0;
      const effect = success ? stunt : margin <= -(settings.criticalMargin ?? 5) ? "critical" : 0;
      ways.set(effect, (ways.get(effect) ?? 0) + 1);
    }
    return ways;
  });
  const results = { failure: 0, uncertain: 0, partial: 0, certain: 0, exceptional: 0 };
  const odds = { complete: 0, critical: 0, results };
  const from = { exceptional: 6, certain: 5, partial: 2, uncertain: 1, failure: 0 };
  (function play(made, count, chance) {
    if (count >= goal) odds.complete += chance;
    if (count >= goal || made === attempts) {
      results[Object.keys(from).find((name) => count >= from[name] * level)] += chance;
      return;
    }
    for (const [effect, ways] of branches[made % branches.length]) {
      if (effect === "critical") odds.critical += (chance * ways) / 216;
      else play(made + 1, count + effect, (chance * ways) / 216);
    }
  })(0, 0, 1);
  results.failure += odds.critical;
  return odds;
}

const near = (value) => expect.closeTo(value, 11);

test("A1 A7 the odds over two attempts match all 46,656 pairs of rolls", () => {
  const total = (dice) => dice[0] + dice[1] + dice[2] + 1;
  const adds = (dice) => (total(dice) >= 12 ? dice[2] : 0);
  const wins = ROLLS.flatMap((a) => ROLLS.filter((b) => total(a) > 7 && adds(a) + adds(b) >= 5)).length;
  expect(age.advancedOdds({ modifier: 1, target: 12, goal: 5, attempts: 2 })).toEqual({ complete: near(wins / 46656) });
});

test.each([
  [{ modifier: 2, target: 11, goal: 10, attempts: 4 }, undefined],
  [{ modifier: 3, target: 13, goal: 15, attempts: 6 }, undefined],
  [{ modifier: 0, target: 15, goal: 20, attempts: 2 }, undefined],
  [{ modifier: 9, target: 9, goal: 5, attempts: 5 }, undefined],
  [{ modifier: 0, target: 21, goal: 5, attempts: 3 }, undefined],
  [{ modifier: 2, target: 11, goal: 5, attempts: 0 }, undefined],
  [{ modifier: 2, target: 11, goal: 7, attempts: 3 }, undefined],
  [{ modifier: 2, target: 11, goal: 12, attempts: 3, level: 1 }, undefined],
  [{ modifier: [5, -1, 2], target: 12, goal: 15, attempts: 5 }, undefined],
  [
    { modifier: [1, 4], target: 11, goal: 10, attempts: 4 },
    { ties: "fail", criticalMargin: 2 },
  ],
])("A1 A4 A7 A9 the odds of %j with %j match enumeration", (plan, settings) => {
  const { complete, results } = enumerate(plan, settings);
  expect(age.advancedOdds(plan, settings)).toEqual({ complete: near(complete) });
  expect(age.advancedResultOdds(plan, settings)).toEqual(
    Object.fromEntries(Object.entries(results).map(([name, chance]) => [name, near(chance)])),
  );
  expect(age.advancedOddsByAttempt(plan, settings)).toEqual(
    Array.from({ length: plan.attempts }, (_, made) => {
      const sofar = enumerate({ ...plan, attempts: made + 1 }, settings);
      return { attempts: made + 1, complete: near(sofar.complete), critical: near(sofar.critical) };
    }),
  );
  expect(age.advancedReach(plan, settings).reachable).toBe(complete > 0);
});

test("A4 the chances of a long test add up to 1", () => {
  const odds = age.advancedResultOdds({ modifier: 5, target: 13, goal: 500, attempts: 200 });
  expect(Object.values(odds).reduce((a, b) => a + b)).toEqual(near(1));
  const sure = age.advancedOdds({ modifier: 20, target: 7, goal: 500, attempts: 500 }).complete;
  expect(sure).toEqual(near(1));
  expect(sure).toBeLessThanOrEqual(1);
});

test.each([
  [0, 12, 2, true, 12],
  [0, 13, 2, false, 12],
  [-7, 6, 1, true, 6],
  [-8, 1, 9, false, 0],
  [[0, -8], 12, 3, true, 12],
  [[0, -12], 12, 9, false, 6],
])("A3 with %j against NA 11, a goal of %i in %i attempts: reachable is %s", (modifier, goal, attempts, ...rest) => {
  expect(age.advancedReach({ modifier, target: 11, goal, attempts })).toEqual({ reachable: rest[0], most: rest[1] });
});

test.each([
  [{ modifier: 2, target: 11, goal: 10 }, undefined],
  [{ modifier: 5, target: 13, goal: 15 }, undefined],
  [{ modifier: [6, -8], target: 11, goal: 5 }, { criticalMargin: 30 }],
])("A3 the offered limit for %j is the smallest with an even chance", (plan, settings) => {
  const { attempts, complete } = age.evenChanceLimit(plan, settings);
  expect(complete).toEqual(near(enumerate({ ...plan, attempts }, settings).complete));
  expect(complete).toBeGreaterThanOrEqual(0.5);
  expect(enumerate({ ...plan, attempts: attempts - 1 }, settings).complete).toBeLessThan(0.5);
});

test("A3 exactly a half is an even chance", () => {
  const plan = { modifier: 0, target: 11, goal: 1 };
  expect(age.evenChanceLimit(plan, { criticalMargin: 1 })).toEqual({ attempts: 1, complete: near(0.5) });
});

test.each([
  [{ modifier: 0, target: 13, goal: 15 }, {}, "critical"],
  // 56 rolls succeed and 56 fail critically, so the chance only tends to a half.
  [{ modifier: 0, target: 13, goal: 1 }, {}, "critical"],
  [{ modifier: 0, target: 19, goal: 5 }, {}, "unreachable"],
  [{ modifier: 0, target: 18, goal: 100 }, { criticalMargin: 30 }, "tooLong"],
])("A3 A7 no limit gives %j with %j an even chance: %s", (plan, settings, reason) => {
  expect(age.evenChanceLimit(plan, settings)).toEqual({ attempts: null, reason });
});

test("a bad argument is refused by name", () => {
  const plan = { modifier: 0, target: 11, goal: 5, attempts: 2 };
  const bad = [
    ["modifier", []],
    ["modifier", NaN],
    ["target", 1.5],
    ["goal", 0],
    ["attempts", -1],
    ["attempts", 2001],
  ];
  expectRefusals([
    ...bad.map(([name, value]) => [name, () => age.advancedOdds({ ...plan, [name]: value })]),
    ...bad.map(([name, value]) => [name, () => age.advancedReach({ ...plan, [name]: value })]),
    ["goal", () => age.advancedOdds({ ...plan, goal: 2001 })],
  ]);
});
