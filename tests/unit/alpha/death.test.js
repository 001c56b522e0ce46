import { expect, test } from "vitest";
import * as alpha from "./rules.js";
import { down, FACES, HOUR, PAIRS, refuses } from "./helpers.js";

const STATES = ["weak", "unconscious", "dying", "dead"];
const now = 1000;
const dying = down("dying", { until: now + 70 });
const treat = (death, success, more, settings) =>
  alpha.applyMedicine({ death, medic: "a", success, now, ...more }, settings);
const refusal = (death, more) => alpha.medicineRefusal({ death, medic: "a", now, ...more });

test("D1 the death test, for every face", () => {
  expect(FACES.map(alpha.deathState)).toEqual(["weak", "unconscious", "unconscious", "dying", "dying", "dead"]);
  for (const state of ["weak", "dead"]) expect(alpha.enterDeath({ state, now })).toEqual(down(state));
});

test("D2 D3 a Medicina success gives 1 PV at once, but never one's own", () => {
  for (const death of [down("weak"), down("unconscious", { until: now })]) {
    expect(refusal(death)).toBeNull();
    expect(refusal(death, { self: true })).toBe("self");
    expect(treat(death, true)).toEqual({ death: null, pv: 1 });
  }
  expect(refusal(null)).toBe("notDown");
});

test("D3 the unconscious have an hour to wait", () => {
  expect(alpha.enterDeath({ state: "unconscious", now })).toEqual(down("unconscious", { until: now + HOUR }));
});

test("D4 K1 Quase Morto lasts 2d turns, of 10 seconds unless set", () => {
  for (const dice of PAIRS) {
    const turns = dice[0] + dice[1];
    expect(alpha.enterDeath({ state: "dying", now, dice })).toEqual(down("dying", { until: now + 10 * turns }));
    expect(alpha.enterDeath({ state: "dying", now, dice }, { turnSeconds: 6 }).until).toBe(now + 6 * turns);
  }
});

test("D4 the countdown counts a begun turn and stops at 0", () => {
  const left = (passed) => Object.values(alpha.timeLeft(dying, now + passed)).join("s ");
  expect([0, 9, 10, 69, 70, 99].map(left)).toEqual(["70s 7", "61s 7", "60s 6", "1s 1", "0s 0", "0s 0"]);
  expect(alpha.timeLeft(dying, now, { turnSeconds: 35 })).toEqual({ seconds: 70, turns: 2 });
  expect([alpha.timeLeft(null, now), alpha.timeLeft(down("weak"), now)]).toEqual([null, null]);
});

test("D4 one Medicina success adds 4 hours, and no later test is allowed", () => {
  expect(refusal(dying)).toBeNull();
  const treated = treat(dying, true);
  expect(treated).toEqual({ death: down("dying", { until: now + 70 + 4 * HOUR, treated: true }), pv: 0 });
  expect(refusal(treated.death, { medic: "b" })).toBe("treated");
});

test("D4 Medicina is too late once time is up; overruled, the 4 hours start then", () => {
  expect([69, 70].map((passed) => refusal(dying, { now: now + passed }))).toEqual([null, "timeUp"]);
  expect(refusal(down("dying"))).toBe("timeUp");
  for (const until of [null, 5]) expect(treat(down("dying", { until }), true).death.until).toBe(now + 4 * HOUR);
});

test("D5 Medicina does nothing for the dead", () => {
  expect(refusal(down("dead"))).toBe("dead");
  for (const success of [true, false]) expect(treat(down("dead"), success)).toEqual({ death: down("dead"), pv: 0 });
});

test("D5 a medic who fails waits an hour, while another may try", () => {
  const { death, pv } = treat(down("weak"), false);
  expect(pv).toBe(0);
  expect([0, HOUR - 1, HOUR].map((passed) => refusal(death, { now: now + passed }))).toEqual(["wait", "wait", null]);
  expect(refusal(death, { medic: "b" })).toBeNull();
  const both = treat(death, false, { medic: "b" }).death;
  expect(refusal(both)).toBe("wait");
  expect(treat(both, false, { now: 9000 }, { medicineWaitHours: 0.5 }).death.waits).toEqual([
    { medic: "b", until: now + HOUR },
    { medic: "a", until: 10_800 },
  ]);
});

test("D6 the worse result stands, and an equal one restarts nothing", () => {
  const waits = [{ medic: "a", until: 5 }];
  for (const [i, before] of STATES.entries()) {
    for (const [j, state] of STATES.entries()) {
      const death = down(before, { until: 1, waits });
      const after = alpha.enterDeath({ death, state, now, dice: [1, 1] });
      expect(alpha.worsens(death, state)).toBe(j > i);
      expect(after).toEqual(j > i ? down(state, { until: [null, now + HOUR, now + 20, null][j], waits }) : death);
    }
  }
});

test("bad deaths are refused by the argument's name", () => {
  refuses("state", () => alpha.enterDeath({ state: "fine", now }));
  for (const dice of [undefined, [1], [7, 1]]) refuses("dice", () => alpha.enterDeath({ state: "dying", now, dice }));
  refuses("turnSeconds", () => alpha.timeLeft(dying, now, { turnSeconds: 0 }));
  refuses("medicineWaitHours", () => treat(dying, false, {}, { medicineWaitHours: -1 }));
  refuses("now", () => alpha.enterDeath({ state: "weak", now: NaN }));
  refuses("now", () => alpha.timeLeft(dying, NaN));
  refuses("now", () => refusal(dying, { now: NaN }));
  refuses("now", () => treat(dying, true, { now: NaN }));
});
