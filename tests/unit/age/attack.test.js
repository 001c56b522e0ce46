import { expect, test } from "vitest";
import { age, byId, expectRefusals, ROLLS } from "./support.js";

const terms = (situation, settings) => byId(age.attackTerms(situation, settings));

test("K4 K5 a weapon uses FOR in melee and DES at range, unless it names another", () => {
  expect(age.ATTACK_ATTRIBUTES).toEqual(["strength", "dexterity", "intelligence", "perception"]);
  expect(age.weaponAttributes({})).toEqual({ attack: "strength", damage: "strength" });
  expect(age.weaponAttributes({ ranged: true, attack: "" })).toEqual({ attack: "dexterity", damage: "dexterity" });
  expect(age.weaponAttributes({ attack: "perception", damage: "none" })).toEqual({
    attack: "perception",
    damage: null,
  });
  expect(age.weaponAttributes({ ranged: true, damage: "strength" }).damage).toBe("strength");
});

test("K4 every roll hits only what it exceeds, and gives PF if it hits anyone", () => {
  const targets = [{ defense: 14 }, { defense: 11, modifier: -1 }];
  for (const dice of ROLLS) {
    const total = dice[0] + dice[1] + dice[2] + 2;
    const attack = age.resolveAttack({ dice, modifier: 2, targets });
    expect(attack.total).toBe(total);
    expect(attack.targets.map(({ success }) => success)).toEqual([total >= 15, total >= 13]);
    expect(attack.stuntPoints).toBe(total >= 13 && new Set(dice).size < 3 ? dice[2] : 0);
  }
});

test("K4 T3 T8 ties follow the setting, and an unknown Defesa leaves the verdict open", () => {
  const attack = (targets, settings) => age.resolveAttack({ dice: [4, 4, 3], modifier: 0, targets }, settings);
  expect(attack([{ defense: 11 }]).stuntPoints).toBe(0);
  expect(attack([{ defense: 11 }], { ties: "succeed" }).stuntPoints).toBe(3);
  expect(attack([])).toEqual({ total: 11, stuntPoints: 3, targets: [] });
  expect(attack([{ defense: null }])).toMatchObject({ stuntPoints: 3, targets: [{ success: null }] });
});

test("K6 Mirar counts up to +3", () => {
  expect([0, 2, 5].map((aim) => terms({ aim }))).toEqual([{}, { aim: 2 }, { aim: 3 }]);
});

test.each([
  [{ normal: 10, max: 20 }, "normal normal long long out"],
  [{ normal: 10 }, "normal normal out out out"],
  [{ normal: 0, max: 20 }, "normal normal normal normal out"],
  [{ normal: null, max: null }, "normal normal normal normal normal"],
  [{ normal: 10, max: 20, underwater: true }, "normal normal out out out"],
  [{ max: 20, underwater: true }, "normal normal normal normal out"],
])("K7 K10 ranges %j at an unknown distance, 10, 10.5, 20 and 21", (ranges, bands) => {
  expect([null, 10, 10.5, 20, 21].map((distance) => age.rangeBand({ ...ranges, distance })).join(" ")).toBe(bands);
});

test("K7 beyond normal range is −2", () => {
  const each = ["normal", "long", "out"].map((band) => terms({ ranged: true, range: band }));
  expect(each).toEqual([{}, { range: -2 }, { range: -2 }]);
});

const EVERYTHING = Object.fromEntries(
  "prone disarmed surprised outnumbered inMelee poorFooting poorSight".split(" ").map((id) => [id, true]),
);

test("K8 advantages and disadvantages stack; prone counts in melee, and a target in melee at range", () => {
  const either = { disarmed: 1, surprised: 1, outnumbered: 1, poorFooting: -1, poorSight: -1 };
  expect(terms(EVERYTHING)).toEqual({ ...either, prone: 1 });
  expect(terms({ ...EVERYTHING, ranged: true })).toEqual({ ...either, inMelee: -1 });
});

test("K8 without stacking, one of each counts, beside Mirar and range", () => {
  const situation = { ...EVERYTHING, ranged: true, underwater: true, aim: 1, range: "long" };
  expect(terms(situation, { stackAdvantage: false })).toEqual({ aim: 1, range: -2, disarmed: 1, inMelee: -1 });
});

test("K8 H12 conditions fill in the situation", () => {
  const on = (attacker, target) => terms(age.situationFromConditions(attacker, target));
  expect(on([], ["prone", "disarmed", "surprised", "blind"])).toEqual({ prone: 1, disarmed: 1, surprised: 1 });
  expect(on(["prone", "disarmed", "surprised", "invisible"], [])).toEqual({});
  expect(on(["blind"], [])).toEqual({ poorSight: -1 });
  expect(on([], ["invisible"])).toEqual({ poorSight: -1 });
});

test("K9 cover adds 1 to 4", () => {
  const covers = [undefined, "none", "quarter", "half", "threeQuarters", "almostTotal"];
  const added = covers.map((cover) => age.coveredDefense(10, cover) - 10);
  expect(added).toEqual([0, 0, 1, 2, 3, 4]);
});

test("Defesa 12 behind half cover: 14 misses and 15 hits", () => {
  const targets = [{ defense: age.coveredDefense(12, "half") }];
  const hits = (modifier) => age.resolveAttack({ dice: [3, 4, 5], modifier, targets }).targets[0].success;
  expect([2, 3].map(hits)).toEqual([false, true]);
});

test.each([
  [{}, true, true],
  [{ swims: true }, false, true],
  [{ piercing: true }, false, true],
  [{ thrown: true }, true, true],
  [{ thrown: true, piercing: true }, false, false],
  [{ crossbow: true }, true, false],
  [{ net: true }, true, false],
])("K10 under water with %j: hindered in melee %s, at range %s", (facts, ...hindered) => {
  const both = [false, true].map((ranged) => terms({ ...facts, ranged, underwater: true }));
  expect(both).toEqual(hindered.map((is) => (is ? { underwater: -1 } : {})));
});

test("a bad argument is refused by name", () => {
  expectRefusals([
    ["aim", () => age.attackTerms({ aim: NaN })],
    ["range", () => age.attackTerms({ range: "far" })],
    ["cover", () => age.coveredDefense(10, "wall")],
    ...["distance", "normal", "max"].map((name) => [name, () => age.rangeBand({ distance: 1, [name]: -1 })]),
  ]);
});
