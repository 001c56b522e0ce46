import { expect, test } from "vitest";
import { canDodge, dealBlows, guardFrom, guardOutcome, guardOdds } from "../../../src/alpha/rules/defence.ts";

const FACES = [1, 2, 3, 4, 5, 6];
const attack = { attacker: { H: 2, power: 4 }, defender: { H: 2, A: 1 } };

test("K8 attacks are dealt out among the targets, and one attack meets them all", () => {
  expect(dealBlows(3, 1)).toEqual([[0, 1, 2]]);
  expect(dealBlows(3, 2)).toEqual([[0, 2], [1]]);
  expect(dealBlows(2, 3)).toEqual([[0], [1], [0]]);
  expect(dealBlows(1, 3)).toEqual([[0], [0], [0]]);
  expect(dealBlows(2, 0)).toEqual([]);
});

test("K5 a dodge that works needs no FD, and one that fails leaves the usual FD", () => {
  const stand = { blows: 1, dodge: 2, dodges: 1 };
  for (const die of FACES) {
    const guard = guardFrom(stand, die <= 2 ? [die] : [die, 3]);
    expect(guardOutcome(attack, [6], guard).damage).toBe(die <= 2 ? 0 : 10);
  }
});

test("K5 dodges stop when none are left, and a hopeless one is not tried", () => {
  const guard = guardFrom({ blows: 3, dodge: 5, dodges: 2 }, [1, 6, 4, 2]);
  expect(guard.blows).toEqual([
    { dodge: { die: 1, value: 5, success: true }, die: null },
    { dodge: { die: 6, value: 5, success: false }, die: 4 },
    { dodge: null, die: 2 },
  ]);
  // FA 9 against FD 7, then FA 7 against FD 5.
  expect(guardOutcome(attack, [5, 3, 1], guard).damage).toBe(4);
  expect(guardFrom({ blows: 1, dodge: 0, dodges: 2 }, [4]).blows).toEqual([{ dodge: null, die: 4 }]);
  expect([{ dodge: 1, dodges: 1 }, { dodge: 1 }, { dodge: 1, dodges: 1, defenceless: true }].map(canDodge)).toEqual([
    true,
    false,
    false,
  ]);
});

test("K4 from behind, a failed test leaves A + 1 and no dodge; the defenceless roll nothing", () => {
  const stand = { blows: 1, behind: 2, dodge: 3, dodges: 1 };
  for (const die of FACES) {
    const guard = guardFrom(stand, die <= 2 ? [die, 1] : [die]);
    expect(guardOutcome(attack, [3], guard).damage).toBe(die <= 2 ? 0 : 9 - 2);
  }
  const guard = guardFrom({ ...stand, defenceless: true }, []);
  expect(guardOutcome({ ...attack, defender: { H: 2, A: 1, defenceless: true } }, [3], guard).damage).toBe(9 - 1);
});

test("a defence takes exactly its dice", () => {
  expect(guardFrom({ blows: 2 }, [3])).toBeNull();
  expect(guardFrom({ blows: 1 }, [3, 3])).toBeNull();
  expect(() => guardFrom({ blows: 1 }, [7])).toThrow(RangeError);
});

test("K4 K5 the odds of one blow agree with every run of dice", () => {
  const weak = { attacker: { H: 1, power: 1 }, defender: { H: 2, A: 2 } };
  for (const stand of [{}, { dodge: 2, dodges: 1 }, { behind: 3 }, { behind: 3, dodge: 2, dodges: 1 }]) {
    const expected = { hit: 0, meanDamage: 0 };
    const walk = (faces) => {
      const guard = guardFrom({ ...stand, blows: 1 }, faces);
      if (!guard) return FACES.forEach((die) => walk([...faces, die]));
      for (const die of FACES) {
        const { damage } = guardOutcome(weak, [die], guard);
        expected.hit += Math.sign(damage) / 6 ** (faces.length + 1);
        expected.meanDamage += damage / 6 ** (faces.length + 1);
      }
    };
    walk([]);
    expect(guardOdds(weak, stand).hit).toBeCloseTo(expected.hit, 12);
    expect(guardOdds(weak, stand).meanDamage).toBeCloseTo(expected.meanDamage, 12);
  }
});
