import fc from "fast-check";
import { expect, test } from "vitest";
import * as alpha from "./rules.js";
import { DAY, down, FACES, HOUR, PAIRS, refuses } from "./helpers.js";
import { passWithFaces } from "./with-faces.js";

const body = (R) => ({ R, maxPv: 5 * R || 1, maxPm: 5 * R || 1 });

/** A character at full strength, passed from moment 0 with exactly these dice. */
function pass(R, marks, seconds, { state, dice = [], settings } = {}) {
  const start = Object.freeze({ pv: body(R).maxPv, pm: body(R).maxPm, ...state });
  const party = [{ state: start, conditions: { ...body(R), ...marks } }];
  const { states, events, used } = passWithFaces(party, 0, seconds, dice, settings);
  expect(used).toBe(dice.length);
  return { state: states[0], events };
}
const story = ({ events }, unit = 1) => events.map(({ at, kind }) => `${at / unit} ${kind}`).join(", ");
const FRESH = {
  breathAtEase: 0,
  breathStrained: 0,
  choking: 0,
  hunger: 0,
  lostR: 0,
  starved: false,
  awake: 0,
  asleep: 0,
};

test("V4 V5 V6 nothing happens to someone who lacks nothing", () => {
  expect(pass(2, {}, 365 * DAY)).toEqual({ state: { ...FRESH, pv: 10, pm: 10, death: null }, events: [] });
});

test("V4 5 × R minutes at ease, then 1 PV a turn until death", () => {
  expect(pass(2, { air: "atEase" }, 599)).toMatchObject({ events: [], state: { breathAtEase: 599 } });
  expect(pass(2, { air: "atEase" }, 625).events).toEqual([
    { at: 600, member: 0, kind: "outOfBreath" },
    { at: 610, member: 0, kind: "choked", pv: 9, pm: 10, R: 2 },
    { at: 620, member: 0, kind: "choked", pv: 8, pm: 10, R: 2 },
  ]);
  expect(pass(2, { air: "atEase" }, 709).state).toMatchObject({ pv: 0, death: null });
  const drowned = pass(2, { air: "atEase" }, DAY);
  expect(drowned.events.at(-1)).toEqual({ at: 710, member: 0, kind: "died", cause: "air" });
  expect(drowned.state.death).toEqual(down("dead"));
});

test("V4 K1 R turns under strain, of the world's length", () => {
  expect(story(pass(3, { air: "strained" }, 45))).toBe("30 outOfBreath, 40 choked");
  expect(story(pass(3, { air: "strained" }, 25, { settings: { turnSeconds: 6 } }))).toBe("18 outOfBreath, 24 choked");
  expect(story(pass(0, { air: "strained" }, 99))).toBe("10 choked, 20 died");
});

test("V4 ease and strain drain the same breath", () => {
  expect(story(pass(2, { air: "strained" }, 15, { state: { breathAtEase: 300 } }))).toBe("10 outOfBreath");
  expect(story(pass(2, { air: "atEase" }, 305, { state: { breathStrained: 10 } }))).toBe("300 outOfBreath");
});

test("V4 constructs and undead do not breathe", () => {
  expect(pass(1, { air: "strained", profile: { breathless: true } }, DAY).events).toEqual([]);
});

test("V5 R days without, then R falls daily with PV and PM; then 0 PV; then death", () => {
  const outcome = pass(2, { noFood: true }, 30 * DAY);
  expect(outcome.events).toEqual([
    { at: 3 * DAY, member: 0, kind: "weakened", R: 1, pv: 5, pm: 5 },
    { at: 4 * DAY, member: 0, kind: "weakened", R: 0, pv: 1, pm: 1 },
    { at: 5 * DAY, member: 0, kind: "starved", R: 0, pv: 0, pm: 0 },
    { at: 6 * DAY, member: 0, kind: "died", cause: "food" },
  ]);
  expect(outcome.state).toMatchObject({ lostR: 2, hunger: 6 * DAY, death: down("dead") });
  expect(story(pass(0, { noFood: true }, 9 * DAY), DAY)).toBe("1 starved, 2 died");
  for (const seconds of [2 * DAY, 3 * DAY - 1]) expect(pass(2, { noFood: true }, seconds).events).toEqual([]);
});

test("V5 hunger only lowers what stands above the new maximum", () => {
  const { state } = pass(2, { noFood: true, maxPm: 20 }, 3 * DAY, { state: { pv: 3, pm: 20 } });
  expect(state).toMatchObject({ pv: 3, pm: 15 });
});

test("V5 death needs a full day starved at 0 PV", () => {
  expect(story(pass(0, { noFood: true }, 9 * DAY, { state: { pv: 0 } }), DAY)).toBe("1 starved, 2 died");
  const healed = { state: { pv: 1, starved: true, hunger: DAY } };
  expect(story(pass(0, { noFood: true }, 9 * DAY, healed), DAY)).toBe("1 starved, 2 died");
});

test("V4 V5 V6 lifting a mark clears its counters, but lost R stays", () => {
  const state = { breathAtEase: 1, breathStrained: 2, choking: 3, hunger: 4, starved: true, awake: 5, lostR: 1 };
  expect(pass(2, {}, 1, { state }).state).toEqual({ ...FRESH, lostR: 1, pv: 10, pm: 10, death: null });
});

test("V6 awake for 12 × R hours, then R−1, for every face", () => {
  expect(pass(4, { noSleep: true }, 48 * HOUR).events).toEqual([]);
  expect(pass(4, { noSleep: true }, 49 * HOUR - 1).events).toEqual([]);
  for (const die of FACES) {
    const success = die <= 3;
    const { events } = pass(4, { noSleep: true }, 49 * HOUR, { dice: success ? [die] : [die, 1, 1] });
    expect(events[0]).toEqual({ at: 49 * HOUR, member: 0, kind: "sleepTest", die, value: 4, modifier: -1, success });
  }
});

test("V6 each hour is 1 harder, and after sleeping the count starts again", () => {
  const outcome = pass(3, { noSleep: true }, 81.5 * HOUR, { dice: [1, 1, 1, 2, 3, 2] });
  expect(story(outcome, HOUR)).toBe("37 sleepTest, 38 sleepTest, 39 sleepTest, 39 fellAsleep, 44 wokeUp, 81 sleepTest");
  expect(outcome.events.flatMap(({ modifier }) => modifier ?? [])).toEqual([-1, -2, -3, -1]);
});

test("V6 R0 counts as R1, and a failure sleeps 2d hours", () => {
  for (const dice of PAIRS) {
    const hours = dice[0] + dice[1];
    const { events, state } = pass(0, { noSleep: true }, 14 * HOUR, { dice: [1, ...dice] });
    expect(events[1]).toEqual({ at: 13 * HOUR, member: 0, kind: "fellAsleep", dice, hours });
    expect(state).toMatchObject({ awake: 0, asleep: (hours - 1) * HOUR });
  }
});

test("V5 V6 R lost to hunger shortens breath and waking", () => {
  const state = { lostR: 2 };
  expect(story(pass(3, { air: "atEase" }, 300, { state }))).toBe("300 outOfBreath");
  expect(pass(4, { noSleep: true }, 25 * HOUR, { state, dice: [1] }).events[0]).toMatchObject({
    value: 2,
    modifier: -1,
  });
});

test("V6 nobody at 0 PV tests against sleep, and the dead suffer nothing", () => {
  expect(pass(1, { noSleep: true }, 9 * DAY, { state: { pv: 0 } })).toMatchObject({ events: [], state: { awake: 0 } });
  const lastHour = { state: { awake: 13 * HOUR - 10 } };
  expect(story(pass(0, { noSleep: true, air: "atEase" }, 15, lastHour))).toBe("10 choked");
  const marks = { air: "strained", noFood: true, noSleep: true };
  expect(pass(0, marks, 9 * DAY, { state: { pv: 0, death: down("dead") } }).events).toEqual([]);
  expect(story(pass(0, marks, 9 * DAY, { state: { pv: 0, hunger: DAY - 10 } }))).toBe("10 died");
});

const unconscious = { pv: 0, death: down("unconscious", { until: HOUR }) };

test("D3 the unconscious come round with 1 PV after an hour, unless starved or without air", () => {
  expect(pass(2, {}, HOUR - 1, { state: unconscious }).state).toMatchObject(unconscious);
  const rested = pass(2, {}, DAY, { state: unconscious });
  expect(story(rested)).toBe("3600 cameRound");
  expect(rested.state).toMatchObject({ pv: 1, death: null });
  expect(pass(20, { air: "atEase" }, HOUR + 9, { state: unconscious }).events).toEqual([]);
  const starved = { state: { ...unconscious, starved: true, hunger: DAY } };
  expect(story(pass(0, { noFood: true }, DAY, starved), DAY)).toBe("1 died");
});

test("D2 D4 Muito Fraco stays so; when the dying run out of time the narrator is asked once", () => {
  expect(pass(2, {}, DAY, { state: { pv: 0, death: down("weak") } }).events).toEqual([]);
  const outcome = pass(2, { air: "atEase" }, 500, { state: { pv: 0, death: down("dying", { until: 70 }) } });
  expect(story(outcome)).toBe("70 timeUp");
  expect(outcome.state).toMatchObject({ pv: 0, death: down("dying") });
  expect(story(pass(2, {}, 9, { state: { pv: 0, death: down("dying", { until: -50 }) } }))).toBe("1 timeUp");
});

test("a clock that stands still or goes back passes no time", () => {
  const state = { hunger: 5 * DAY };
  for (const to of [0, -DAY]) expect(pass(2, { noFood: true }, to, { state })).toMatchObject({ state, events: [] });
});

const sleepless = (R, awake = 0) => ({ state: { pv: 5, pm: 5, awake }, conditions: { ...body(R), noSleep: true } });

test("V6 a party shares dice in time order, then in its own order, and says when they run out", () => {
  const party = [sleepless(2), sleepless(2, HOUR / 2), sleepless(2)];
  const faces = [1, 6, 2, 3, 1];
  const outcome = passWithFaces(party, 0, 25 * HOUR, [...faces, 4, 4]);
  expect(outcome.used).toBe(5);
  expect(outcome.events.map(({ member, die, hours }) => `${member}:${die ?? hours}`)).toEqual([
    "1:1",
    "0:6",
    "0:5",
    "2:1",
  ]);
  expect(passWithFaces(party, 0, 25 * HOUR, faces)).toEqual(outcome);
  for (const count of [0, 1, 2, 3, 4]) expect(passWithFaces(party, 0, 25 * HOUR, faces.slice(0, count))).toBeNull();
  expect(passWithFaces([], 0, DAY, [])).toEqual({ states: [], events: [], used: 0 });
});

test("a summary has one line for each kind of event, in the order of the latest", () => {
  const { events } = pass(3, { noSleep: true }, 81 * HOUR, { dice: [1, 1, 1, 2, 3, 2] });
  const lines = alpha.summariseHardship(events).map(({ count, last }) => `${count} ${last.kind} ${last.at / HOUR}`);
  expect(lines).toEqual(["1 fellAsleep 39", "1 wokeUp 44", "4 sleepTest 81"]);
  expect(alpha.summariseHardship(events, 1)).toEqual([]);
});

const member = fc
  .record({
    R: fc.integer({ min: 0, max: 6 }),
    air: fc.constantFrom("free", "free", "free", "atEase", "strained"),
    noFood: fc.boolean(),
    noSleep: fc.constantFrom(true, true, false),
    hunger: fc.nat(2 * DAY),
    awake: fc.nat(DAY),
    fallen: fc.constantFrom(null, null, null, null, "weak", "unconscious", "dying"),
    until: fc.nat(2 * HOUR),
  })
  .map(({ R, hunger, awake, fallen, until, ...marks }) => {
    const death = fallen && down(fallen, { until: fallen === "weak" ? null : until });
    return {
      state: { pv: death ? 0 : body(R).maxPv, pm: 1, hunger, awake, death },
      conditions: { ...body(R), ...marks },
    };
  });
const cut = fc.oneof(
  fc.nat(30 * DAY),
  fc.nat(720).map((n) => n * HOUR),
  fc.nat(8000).map((n) => n / 4),
);

test("V4 V5 V6 a jump of 30 days equals 30 jumps of one, or any other split, given the same dice", () => {
  const daily = Array.from({ length: 29 }, (_, day) => (day + 1) * DAY);
  const splits = fc.oneof(fc.constant(daily), fc.array(cut, { maxLength: 30, size: "max" }));
  const party = fc.array(member, { minLength: 1, maxLength: 5 });
  const property = fc.property(party, splits, fc.integer({ min: 1, max: 1e9 }), fc.integer({ min: 1, max: 15 }), check);
  fc.assert(property, { seed: 5, numRuns: 200 });

  function check(members, cuts, seed, turnSeconds) {
    const faces = Array.from({ length: 1000 }, () => ((seed = (seed * 48271) % 2147483647) % 6) + 1);
    const pieces = { states: members.map(({ state }) => state), events: [], used: 0 };
    let from = 0;
    for (const to of [...cuts.toSorted((a, b) => a - b), 30 * DAY]) {
      const now = members.map(({ conditions }, index) => ({ conditions, state: pieces.states[index] }));
      const piece = passWithFaces(now, from, to, faces.slice(pieces.used), { turnSeconds });
      pieces.states = piece.states;
      pieces.events.push(...piece.events);
      pieces.used += piece.used;
      from = to;
    }
    expect(pieces).toEqual(passWithFaces(members, 0, 30 * DAY, faces, { turnSeconds }));
  }
});

test("bad hardship is refused by the argument's name", () => {
  for (const key of ["R", "maxPv", "maxPm", "air"]) refuses(key, () => pass(1, { [key]: NaN }, 1));
  for (const key of ["pv", "pm", "hunger", "asleep"]) refuses(key, () => pass(1, {}, 1, { state: { [key]: -1 } }));
  refuses("to", () => pass(1, {}, Infinity));
  refuses("from", () => passWithFaces([], NaN, 1, []));
  for (const dice of [[7], [6, 0, 1], [6, 1, 7]]) refuses("die", () => pass(1, { noSleep: true }, DAY, { dice }));
});
