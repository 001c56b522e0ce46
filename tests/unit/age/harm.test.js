import { expect, test } from "vitest";
import { age, expectRefusals, range, ROLLS } from "./support.js";

test("H2 every roll of the dying test with CON 2", () => {
  for (const dice of ROLLS) {
    const total = dice[0] + dice[1] + dice[2] + 2;
    const outcome = age.dyingOutcome(age.resolveTest({ ...age.RULE_TESTS.dying, dice, modifier: 2 }));
    expect(outcome).toEqual({ stable: total >= 11, wound: total <= 15, trauma: total <= 10 });
  }
});

test.each([
  [2, undefined, 120],
  [0, 0, 15],
  [2, 104, 16],
  [2, 119, 1],
  [2, 120, 0],
  [2, 500, 0],
  [2, -30, 120],
])("H3 CON %i after %s seconds has %i left", (constitution, elapsed, seconds) => {
  expect(age.dyingSeconds({ constitution, elapsed })).toBe(seconds);
});

test("H4 more wounds than CON end the adventure", () => {
  expect(range(1, 3).map((wounds) => age.canAdventure({ wounds, constitution: 2 }))).toEqual([true, true, false]);
  expect(age.canAdventure({ wounds: 0, constitution: -1 })).toBe(true);
});

test("H5 the trauma table", () => {
  const table = "retirement coma amnesia permanentDamage unconscious unconscious";
  expect(range(1, 6).map(age.traumaFor).join(" ")).toBe(table);
});

/** The tally after each week of a run such as "++-". */
function weeks(week, run) {
  let tally = { successes: 0, failures: 0 };
  return [...run].map((sign) => (tally = week(tally, { success: sign === "+", stuntDie: 2 })));
}

test.each([
  ["H6", "+++", "awake", 3, 0],
  ["H6", "---", "dead", 0, 3],
  ["H6", "++--++-", null, 0, 1],
  ["H6", "--++--+", null, 1, 0],
  ["H7", "++++--+++--+++", "recovered", 10, 0],
  ["H7", "+--+---", "permanent", 2, 3],
])("%s the weeks %s end as %s, and no sooner", (rule, run, ending, successes, failures) => {
  const tallies = weeks(rule === "H6" ? age.comaWeek : age.amnesiaWeek, run);
  expect(tallies.pop()).toMatchObject({ ending, successes, failures });
  expect(tallies.filter((tally) => tally.ending !== null)).toEqual([]);
});

test.each([true, false])("H6 a stunt die of 1 brings permanent damage, with success %s", (success) => {
  const maims = (stuntDie) => age.comaWeek({ successes: 0, failures: 0 }, { success, stuntDie }).permanentDamage;
  expect(range(1, 6).filter(maims)).toEqual([1]);
});

test("H6 H7 a test falls due each full week", () => {
  const week = 7 * 24 * 60 * 60;
  expect([2, 3].map((rolled) => age.untilWeeklyTest({ elapsed: 3 * week, rolled }))).toEqual([0, week]);
  expect([0, week - 1, week, 2 * week].map((elapsed) => age.untilWeeklyTest({ elapsed }))).toEqual([week, 1, 0, 0]);
  expect(age.untilWeeklyTest({ elapsed: week + 5, rolled: 1 })).toBe(week - 5);
});

test.each([
  [[], [], false],
  [[1], ["communication"], true],
  [[2], ["dexterity"], true],
  [[3], ["strength"], true],
  [[4], ["intelligence"], true],
  [[5, 1], ["perception"], true],
  [[6], [], false],
  [[6, 2, 6, 2], ["dexterity"], false],
  [[6, 2, 6, 2, 5, 1], ["dexterity", "perception"], true],
])("H8 the dice %j take a point from %j", (dice, attributes, complete) => {
  expect(age.permanentDamage(dice)).toEqual({ attributes, complete });
});

test("H12 the conditions", () => {
  const ids = "prone disarmed surprised blind invisible unconscious dying stable defeated dead custom";
  expect(age.CONDITIONS.join(" ")).toBe(ids);
});

test("A5 H12 only a condition of the running combat, or else of this test, can be lifted", () => {
  const conditions = [
    { id: "prone", encounter: "fight" },
    { id: "dead", encounter: "fight" },
    { id: "custom", encounter: "climb" },
    { id: "blind", encounter: null },
  ];
  expect(age.liftableConditions(conditions, { combat: "fight", test: "climb" })).toEqual([conditions[0]]);
  expect(age.liftableConditions(conditions, { combat: null, test: "climb" })).toEqual([conditions[2]]);
});

test("a bad argument is refused by name", () => {
  const broken = { successes: NaN, failures: NaN };
  expectRefusals([
    ["constitution", () => age.dyingSeconds({ constitution: NaN })],
    ["wounds", () => age.canAdventure({ wounds: -1, constitution: 1 })],
    ["die", () => age.traumaFor(7)],
    ["rolled", () => age.untilWeeklyTest({ elapsed: 0, rolled: -1 })],
    ["successes", () => age.comaWeek(broken, { success: true, stuntDie: 1 })],
    ["failures", () => age.comaWeek(broken, { success: false, stuntDie: 1 })],
    ["stuntDie", () => age.comaWeek({ successes: 0, failures: 0 }, { success: false, stuntDie: 0 })],
    ["successes", () => age.amnesiaWeek(broken, { success: true })],
    ["failures", () => age.amnesiaWeek({ ...broken, successes: 0 }, { success: false })],
    ["dice", () => age.permanentDamage([0])],
  ]);
});
