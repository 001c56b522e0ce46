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
  [2, undefined, 120, 8],
  [0, 0, 15, 1],
  [2, 104, 16, 2],
  [2, 119, 1, 1],
  [2, 120, 0, 0],
  [2, 500, 0, 0],
  [2, -30, 120, 8],
])("H3 CON %i after %s seconds has %i left", (constitution, elapsed, seconds, rounds) => {
  expect(age.dyingCountdown({ constitution, elapsed })).toEqual({ seconds, rounds, expired: seconds === 0 });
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
  expect([-1, week - 1, week, 3 * week].map((elapsed) => age.weeklyTestsDue({ elapsed }))).toEqual([0, 0, 1, 3]);
  expect([2, 4].map((rolled) => age.weeklyTestsDue({ elapsed: 3 * week, rolled }))).toEqual([1, 0]);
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

const tired = { health: { value: 5, max: 20 }, mana: { value: 3, max: 10 }, fatigue: 3 };
const rested = (health, mana, fatigue) => ({
  health,
  mana,
  fatigue,
  recovered: { health: health - 5, mana: mana - 3, fatigue: 3 - fatigue },
  woundsHeal: health === 20,
});

test("H9 H10 H11 how long each rest takes", () => {
  expect(age.REST_SECONDS).toEqual({ short: 10 * 60, long: 8 * 60 * 60, total: 5 * 24 * 60 * 60 });
});

test("H9 one short rest after a fight, within an hour of the harm", () => {
  const refusal = (sinceHarm) => age.shortRestRefusal({ rested: false, sinceHarm });
  expect([null, 0, 3600, 3601].map(refusal)).toEqual([null, null, null, "late"]);
  expect(age.shortRestRefusal({ rested: true, sinceHarm: 0 })).toBe("repeated");
});

test("H9 a healer who succeeds heals the stunt die + INT", () => {
  expect(age.shortRest(tired, { success: true, stuntDie: 4, intelligence: 3 })).toEqual(rested(12, 3, 3));
  expect(age.shortRest(tired, { success: false, stuntDie: 4, intelligence: 3 })).toEqual(rested(5, 3, 3));
});

test("H10 H4 a long rest heals 1d6 + CON, a level of Fadiga and, by the setting, all PM", () => {
  expect(age.longRest({ ...tired, constitution: 2, die: 4 })).toEqual(rested(11, 10, 2));
  expect(age.longRest({ ...tired, constitution: 2, die: 4 }, { longRestMana: false })).toEqual(rested(11, 3, 2));
  expect(age.longRest({ ...tired, constitution: 10, die: 6 })).toEqual(rested(20, 10, 2));
  expect(age.longRest({ ...tired, fatigue: 0, constitution: 2, die: 4 }).recovered.fatigue).toBe(0);
});

test("H11 a total rest restores everything", () => {
  expect(age.totalRest(tired)).toEqual(rested(20, 10, 0));
});

test("a bad argument is refused by name", () => {
  const broken = { successes: NaN, failures: NaN };
  expectRefusals([
    ["constitution", () => age.dyingCountdown({ constitution: NaN })],
    ["wounds", () => age.canAdventure({ wounds: -1, constitution: 1 })],
    ["die", () => age.traumaFor(7)],
    ["rolled", () => age.weeklyTestsDue({ elapsed: 0, rolled: -1 })],
    ["successes", () => age.comaWeek(broken, { success: true, stuntDie: 1 })],
    ["failures", () => age.comaWeek(broken, { success: false, stuntDie: 1 })],
    ["stuntDie", () => age.comaWeek({ successes: 0, failures: 0 }, { success: false, stuntDie: 0 })],
    ["successes", () => age.amnesiaWeek(broken, { success: true })],
    ["failures", () => age.amnesiaWeek({ ...broken, successes: 0 }, { success: false })],
    ["dice", () => age.permanentDamage([0])],
    ["stuntDie", () => age.shortRest(tired, { success: true, stuntDie: 7, intelligence: 1 })],
    ["intelligence", () => age.shortRest(tired, { success: true, stuntDie: 1, intelligence: NaN })],
    ["die", () => age.longRest({ ...tired, constitution: 1, die: 0 })],
    ["constitution", () => age.longRest({ ...tired, constitution: NaN, die: 1 })],
  ]);
});
