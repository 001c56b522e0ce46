import { expect, test } from "vitest";
import { age, byId, expectRefusals, range, ROLLS } from "./support.js";
import { total } from "#engine/terms.ts";

/** T1 and T3–T5 in other words: the lowest total that passes, and the level as the highest one allowed. */
function byTheBook([a, b, stunt], modifier, target, lowest, capped) {
  const total = a + b + stunt + modifier;
  const success = total >= lowest;
  const level = range(1, stunt).findLast((n) => !capped || n === 1 || total >= target + n);
  const stuntPoints = success && new Set([a, b, stunt]).size < 3 ? stunt : 0;
  return { total, success, margin: total - target, stuntPoints, level: success ? level : 0 };
}

test.each([
  [{}, undefined, 0],
  [{}, true, 1],
  [{ ties: "succeed" }, false, 0],
  [{ ties: "succeed" }, true, 0],
  [{ ties: "fail" }, false, 1],
  [{ ties: "fail" }, true, 1],
  [{ capLevel: false }, false, 0],
  [{ ties: undefined, capLevel: undefined }, true, 1],
])("T1 T3 T4 T5 all 216 rolls and their odds, with %j and mustExceed %s", (settings, mustExceed, extra) => {
  for (const [modifier, target] of [
    [0, 11],
    [2, 13],
    [-3, 5],
    [7, 23],
    [0, 21],
    [5, 7],
  ]) {
    const expected = ROLLS.map((dice) => byTheBook(dice, modifier, target, target + extra, settings.capLevel ?? true));
    expect(ROLLS.map((dice) => age.resolveTest({ dice, modifier, target, mustExceed }, settings))).toEqual(expected);
    expect(age.testOdds({ modifier, target, mustExceed }, settings)).toEqual({
      success: expected.filter((roll) => roll.success).length / 216,
      stunt: expected.filter((roll) => roll.stuntPoints).length / 216,
    });
  }
});

test("T1 the worked values", () => {
  const roll = (dice, target, mustExceed) => age.resolveTest({ dice, modifier: 2, target, mustExceed });
  expect(roll([4, 4, 5], 11)).toStrictEqual({ total: 15, success: true, margin: 4, stuntPoints: 5, level: 4 });
  expect(roll([2, 3, 4], 11)).toStrictEqual({ total: 11, success: true, margin: 0, stuntPoints: 0, level: 1 });
  expect(roll([2, 3, 4], 11, true).success).toBe(false);
  expect(roll([1, 1, 6], 13)).toStrictEqual({ total: 10, success: false, margin: -3, stuntPoints: 0, level: 0 });
  expect(age.testOdds({ modifier: 0, target: 11 }).success).toBe(108 / 216);
  expect(age.testOdds({ modifier: 0, target: 11, mustExceed: true }).success).toBe(81 / 216);
  expect(age.testOdds({ modifier: 0, target: null })).toEqual({ success: 1, stunt: 96 / 216 });
});

test("T2 the named difficulties", () => {
  const names = ["veryEasy", "easy", "average", "challenging", "hard", "veryHard", "extreme", "impossible"];
  expect(Object.entries(age.DIFFICULTIES)).toEqual(names.map((name, step) => [name, 7 + 2 * step]));
});

test("T4 doubles marks each die that another matches", () => {
  const expected = ROLLS.map((dice) => dice.map((die) => dice.filter((other) => other === die).length > 1));
  expect(ROLLS.map((dice) => age.doubles(dice))).toEqual(expected);
});

test("T5 the names of the levels", () => {
  const names = "failure uncertain partial partial certain certain exceptional";
  expect(range(0, 6).map(age.levelName).join(" ")).toBe(names);
});

test("T6 help is +1 a helper, at most +2", () => {
  expect(range(0, 4).map(age.helpBonus)).toEqual([0, 1, 2, 2, 2]);
});

test("T8 with no NA a roll shows its total and the PF that it would give", () => {
  const open = { success: null, margin: null, level: 0 };
  expect(age.resolveTest({ dice: [1, 1, 3], modifier: 1, target: null })).toEqual({
    ...open,
    total: 6,
    stuntPoints: 3,
  });
  expect(age.resolveTest({ dice: [1, 2, 3], modifier: 1, target: null })).toEqual({
    ...open,
    total: 7,
    stuntPoints: 0,
  });
});

test("a bonus to PF applies only to rolls that give any", () => {
  const points = (dice, stuntBonus, target = 7) =>
    age.resolveTest({ dice, modifier: 0, target, stuntBonus }).stuntPoints;
  expect(points([2, 2, 5], 1)).toBe(6);
  expect(points([2, 3, 5], 1)).toBe(0);
  expect(points([2, 2, 5], 1, 11)).toBe(0);
  expect(points([4, 4, 1], -2)).toBe(0);
});

test("K2 initiative gives no PF", () => {
  expect(age.resolveTest({ ...age.RULE_TESTS.initiative, dice: [6, 6, 6], modifier: 0 }).stuntPoints).toBe(0);
});

test("K2 K3 H2 H3 H6 H7 H9 the tests that the rules call for", () => {
  expect(age.RULE_TESTS).toEqual({
    initiative: { attribute: "dexterity", focus: "initiative", target: null, noStunts: true },
    interrupt: { attribute: "dexterity", target: null },
    dying: { attribute: "constitution", target: 11, noStunts: true },
    firstAid: { attribute: "intelligence", focus: "healing", target: 13, noStunts: true },
    coma: { attribute: "constitution", target: 15, noStunts: true },
    amnesia: { attribute: "willpower", focus: "perseverance", target: 15, noStunts: true },
    shortRest: { attribute: "intelligence", focus: "healing", target: 11, noStunts: true },
  });
});

test("C2 T6 a test adds its attribute, even at 0, then the focus and help", () => {
  expect(age.testTerms({ attribute: "dexterity", value: 0 })).toEqual([{ key: "Age.Attribute.dexterity", value: 0 }]);
  const terms = age.testTerms({ attribute: "magic", value: 3, focus: true, helpers: 5 });
  expect(Object.entries(byId(terms))).toEqual([
    ["magic", 3],
    ["focus", 2],
    ["help", 2],
  ]);
  expect(total(terms)).toBe(7);
});

test("C6 C8 Fadiga weighs on every test, and load only on DES", () => {
  const terms = (attribute) => byId(age.testTerms({ attribute, value: 2, fatigue: 2, load: "loaded" }));
  expect(terms("dexterity")).toEqual({ dexterity: 2, fatigue: -2, load: -1 });
  expect(terms("strength")).toEqual({ strength: 2, fatigue: -2 });
});

test("H4 wounds cost at least 1, on their kind of test", () => {
  const list = [
    { scope: "strength", penalty: 0 },
    { scope: "attack", penalty: -2 },
    { scope: "all", penalty: 4 },
    { scope: "magic", penalty: 8 },
  ];
  const terms = (attribute, tags) => byId(age.testTerms({ attribute, value: 1, tags, wounds: list }));
  expect(terms("strength", ["attack"])).toEqual({ strength: 1, wounds: -7 });
  expect(terms("perception")).toEqual({ perception: 1, wounds: -4 });
});

test("a bad argument is refused by name", () => {
  const roll = (change, settings) => () =>
    age.resolveTest({ dice: [1, 2, 3], modifier: 0, target: 11, ...change }, settings);
  expectRefusals([
    ["dice", roll({ dice: [1, 2] })],
    ["dice", roll({ dice: "123" })],
    ["dice[0]", roll({ dice: [0, 2, 3] })],
    ["dice[1]", roll({ dice: [1, 2.5, 3] })],
    ["modifier", roll({ modifier: "2" })],
    ["modifier", roll({ modifier: 1e300 })],
    ["target", roll({ target: undefined })],
    ["stuntBonus", roll({ stuntBonus: Infinity })],
    ["ties", roll({}, { ties: "toString" })],
    ["level", () => age.levelName(-1)],
  ]);
  expect(roll({ dice: [1, 2, 7] })).toThrow("dice[2] must be a whole number from 1 to 6; got 7");
  expect(roll({ modifier: NaN })).toThrow("modifier must be a whole number; got NaN");
  expect(() => age.helpBonus(-1)).toThrow("helpers must be a whole number from 0; got -1");
  expect(roll({}, { ties: "x" })).toThrow("ties must be one of written, succeed, fail; got x");
});
