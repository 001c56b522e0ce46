import { expect, test } from "vitest";
import * as alpha from "./rules.js";
import { down, refuses } from "./helpers.js";

const heal = (more) => alpha.heal({ pv: 0, maxPv: 10, amount: 4, ...more });
const vitals = (more) => ({ ...alpha.NO_HARDSHIP, pv: 2, pm: 0, death: null, ...more });
const rest = (hours, state, body, settings) =>
  alpha.rest({ state: Object.freeze(vitals(state)), body: { R: 3, maxPv: 15, maxPm: 25, ...body }, hours }, settings);
const SHORT = { shortRest: true };

test("K2 D1 PV stop at 0, which calls for a death test", () => {
  expect(alpha.takeDamage({ pv: 5, damage: 4 })).toEqual({ pv: 1, lost: 4, deathTest: false });
  for (const damage of [5, 9]) expect(alpha.takeDamage({ pv: 5, damage })).toEqual({ pv: 0, lost: 5, deathTest: true });
});

test("D6 damage at 0 PV forces a new death test, except on the dead", () => {
  expect(alpha.takeDamage({ pv: 0, damage: 1, death: down("dying") })).toEqual({ pv: 0, lost: 0, deathTest: true });
  expect(alpha.takeDamage({ pv: 0, damage: 0, death: down("weak") }).deathTest).toBe(false);
  expect(alpha.takeDamage({ pv: 0, damage: 1, death: down("dead") }).deathTest).toBe(false);
});

test("D5 healing works at once, up to the maximum", () => {
  expect(heal({ pv: 3 })).toEqual({ pv: 7, gained: 4, death: null, refusal: null });
  expect(heal({ pv: 8, source: "mundane" })).toMatchObject({ pv: 10, gained: 2 });
  expect(heal({ pv: 12 })).toMatchObject({ pv: 12, gained: 0 });
  expect(heal({ amount: 0, death: down("weak") })).toEqual({ pv: 0, gained: 0, death: down("weak"), refusal: null });
});

test.each([
  ["weak", null, null],
  ["unconscious", null, null],
  ["dying", "needsMagic", null],
  ["dead", "dead", "dead"],
])("D4 D5 what heals someone who is %s", (state, mundane, magic) => {
  const death = down(state);
  const result = (refusal) =>
    refusal ? { pv: 0, gained: 0, death, refusal } : { pv: 4, gained: 4, death: null, refusal };
  expect(heal({ death, source: "mundane" })).toEqual(result(mundane));
  expect(heal({ death })).toEqual(result(magic));
  expect(heal({ death, source: "resurrection" })).toEqual(result(null));
});

test("D2 the fallen and the sleeping cannot act", () => {
  expect(alpha.canAct({ pv: 1 })).toBe(true);
  for (const more of [{ pv: 0 }, { death: down("weak") }, { asleep: 60 }])
    expect(alpha.canAct({ pv: 1, ...more })).toBe(false);
});

test("K11 Perto da Morte is PV from 1 to R, at most 5", () => {
  const near = (R) => [0, 1, 2, 3, 4, 5, 6, 7].filter((pv) => alpha.nearDeath({ pv, R }));
  expect([near(0), near(1), near(3), near(7)]).toEqual([[], [1], [1, 2, 3], [1, 2, 3, 4, 5]]);
});

test("D7 8 hours restore all PV and PM, but not at 0 PV", () => {
  expect(rest(8)).toEqual({ state: vitals({ pv: 15, pm: 25 }), pvGained: 13, pmGained: 25, refusal: null });
  expect(rest(7.9)).toEqual({ state: vitals(), pvGained: 0, pmGained: 0, refusal: "tooShort" });
  expect(rest(8, { pv: 0 })).toEqual({ state: vitals({ pv: 0 }), pvGained: 0, pmGained: 0, refusal: "down" });
  expect(rest(8, { pv: 20 }).state.pv).toBe(20);
});

test("D7 by setting, each 2 hours restore R of each", () => {
  expect([1.9, 2, 3, 4, 7, 8].map((hours) => rest(hours, {}, {}, SHORT).pmGained)).toEqual([0, 3, 3, 6, 9, 25]);
  expect(rest(1.9, {}, {}, SHORT).refusal).toBe("tooShort");
  expect(rest(2, { pv: 14, pm: 1 }, {}, SHORT)).toMatchObject({ state: { pv: 15, pm: 4 }, refusal: null });
  expect(rest(2, { pv: 0 }, {}, SHORT)).toMatchObject({ pmGained: 0, refusal: "down" });
});

test("V5 V6 only a meal and a night's rest restore R; any night's rest ends sleeplessness", () => {
  const hungry = { lostR: 2, hunger: 99, starved: true };
  const tired = { awake: 50, asleep: 60 };
  expect(rest(8, { ...hungry, ...tired }).state).toEqual(vitals({ pv: 15, pm: 25 }));
  expect(rest(8, { ...hungry, ...tired }, { noFood: true }).state).toEqual(vitals({ ...hungry, pv: 5, pm: 15 }));
  expect(rest(2, { ...hungry, ...tired }, {}, SHORT).state).toEqual(vitals({ ...hungry, ...tired, pv: 3, pm: 1 }));
});

test("bad pools are refused by the argument's name", () => {
  for (const key of ["pv", "damage"]) refuses(key, () => alpha.takeDamage({ pv: 1, damage: 1, [key]: -1 }));
  for (const key of ["pv", "maxPv", "amount", "source"]) refuses(key, () => heal({ [key]: NaN }));
  for (const key of ["pv", "pm"]) refuses(key, () => rest(8, { [key]: NaN }));
  refuses("hours", () => rest(-1));
  refuses("R", () => rest(2, {}, { R: NaN }, SHORT));
});
