import { expect, test } from "vitest";
import { blowOdds } from "./blow-odds.js";
import { canDodge, dealBlows, defenceOutcome, rollDefenceDice } from "#alpha/attack/rules/defence-dice.ts";

const FACES = [1, 2, 3, 4, 5, 6];
const attack = { attacker: { H: 2, power: 4 }, defender: { H: 2, A: 1 } };

/** The defence that some faces give; null unless it takes exactly those. */
function diceFrom({ blows, ...tests }, faces) {
  const steps = rollDefenceDice("target", tests, blows);
  let step = steps.next();
  for (const die of faces) {
    if (step.done) return null;
    step = steps.next([die]);
  }
  return step.done ? step.value : null;
}

test("K8 attacks are dealt out among the targets, and one attack meets them all", () => {
  expect(dealBlows(3, 1)).toEqual([[0, 1, 2]]);
  expect(dealBlows(3, 2)).toEqual([[0, 2], [1]]);
  expect(dealBlows(2, 3)).toEqual([[0], [1], [0]]);
  expect(dealBlows(1, 3)).toEqual([[0], [0], [0]]);
  expect(dealBlows(2, 0)).toEqual([]);
});

test("K5 a dodge that works needs no FD, and one that fails leaves the usual FD", () => {
  const tests = { blows: 1, dodge: 2, dodges: 1 };
  for (const die of FACES) {
    const dice = diceFrom(tests, die <= 2 ? [die] : [die, 3]);
    expect(defenceOutcome(attack, [6], dice).damage).toBe(die <= 2 ? 0 : 10);
  }
});

test("K5 dodges stop when none are left, and a hopeless one is not tried", () => {
  const dice = diceFrom({ blows: 3, dodge: 5, dodges: 2 }, [1, 6, 4, 2]);
  expect(dice.blows).toEqual([
    { dodge: { die: 1, value: 5, success: true }, die: null },
    { dodge: { die: 6, value: 5, success: false }, die: 4 },
    { dodge: null, die: 2 },
  ]);
  // FA 9 against FD 7, then FA 7 against FD 5.
  expect(defenceOutcome(attack, [5, 3, 1], dice).damage).toBe(4);
  expect(diceFrom({ blows: 1, dodge: 0, dodges: 2 }, [4]).blows).toEqual([{ dodge: null, die: 4 }]);
  expect([{ dodge: 1, dodges: 1 }, { dodge: 1 }, { dodge: 1, dodges: 1, defenceless: true }].map(canDodge)).toEqual([
    true,
    false,
    false,
  ]);
});

test("K4 from behind, a failed test leaves A + 1 and no dodge; the defenceless roll nothing", () => {
  const tests = { blows: 1, behind: 2, dodge: 3, dodges: 1 };
  for (const die of FACES) {
    const dice = diceFrom(tests, die <= 2 ? [die, 1] : [die]);
    expect(defenceOutcome(attack, [3], dice).damage).toBe(die <= 2 ? 0 : 9 - 2);
  }
  const dice = diceFrom({ ...tests, defenceless: true }, []);
  expect(defenceOutcome({ ...attack, defender: { H: 2, A: 1, defenceless: true } }, [3], dice).damage).toBe(9 - 1);
});

test("a defence takes exactly its dice", () => {
  expect(diceFrom({ blows: 2 }, [3])).toBeNull();
  expect(diceFrom({ blows: 1 }, [3, 3])).toBeNull();
});

test("K4 K5 the odds of one blow agree with every run of dice", () => {
  const weak = { attacker: { H: 1, power: 1 }, defender: { H: 2, A: 2 } };
  for (const tests of [{}, { dodge: 2, dodges: 1 }, { behind: 3 }, { behind: 3, dodge: 2, dodges: 1 }]) {
    const expected = { hit: 0, meanDamage: 0 };
    const walk = (faces) => {
      const dice = diceFrom({ ...tests, blows: 1 }, faces);
      if (!dice) return FACES.forEach((die) => walk([...faces, die]));
      for (const die of FACES) {
        const { damage } = defenceOutcome(weak, [die], dice);
        expected.hit += Math.sign(damage) / 6 ** (faces.length + 1);
        expected.meanDamage += damage / 6 ** (faces.length + 1);
      }
    };
    walk([]);
    expect(blowOdds(weak, tests).hit).toBeCloseTo(expected.hit, 12);
    expect(blowOdds(weak, tests).meanDamage).toBeCloseTo(expected.meanDamage, 12);
  }
});
