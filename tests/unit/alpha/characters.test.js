import { expect, test } from "vitest";
import * as alpha from "./rules.js";
import { refuses, stats, termsOf } from "./helpers.js";

const sheet = (given, more, settings) => alpha.deriveSheet({ stats: stats(given), ...more }, settings);
const audit = (given, more, settings) => alpha.auditPoints({ stats: stats(given), ...more }, settings);

test("C1 five characteristics cost one point each", () => {
  expect(alpha.CHARACTERISTICS).toEqual(["F", "H", "R", "A", "PdF"]);
  const { spent, left, warnings } = audit({ F: 2, H: 4, R: 1, A: 2, PdF: 3 }, {}, alpha.TIERS.legend);
  expect([spent.total, left, warnings]).toEqual([12, 0, []]);
});

test("C1 a characteristic over 5 is flagged, unless earned points paid for it", () => {
  const warnings = (given, earned) => audit(given, { earned }, { points: 20 }).warnings;
  expect(warnings({ F: 5, A: 5 })).toEqual([]);
  expect(warnings({ PdF: 6 })).toEqual(["overFive"]);
  expect(warnings({ PdF: 6 }, 1)).toEqual([]);
  expect(warnings({ PdF: 6, R: 6 }, 1)).toEqual(["overFive"]);
});

test("C1 only a player is advised against H under 2", () => {
  expect(audit({ H: 1 }, { player: true }).warnings).toEqual(["lowH"]);
  expect(audit({ H: 2 }, { player: true }).warnings).toEqual([]);
  expect(audit({ H: 1 }).warnings).toEqual([]);
});

test("C2 PV and PM are 5 × R, and 1 at R0", () => {
  for (const [R, pool] of [1, 5, 10, 15, 20, 25, 30].entries()) {
    expect(alpha.derive(stats({ R }))).toMatchObject({ pv: pool, pm: pool });
  }
  expect(termsOf(sheet({ R: 0 }).pv)).toEqual([["minimum", 1, 1]]);
});

test("C2 each extra figures its own pool as if R were 2 higher", () => {
  expect(alpha.derive(stats({ R: 2 }), { extraPv: 2 })).toMatchObject({ pv: 30, pm: 10 });
  expect(alpha.derive(stats({ R: 0 }), { extraPm: 1 })).toMatchObject({ pv: 1, pm: 10 });
  expect(termsOf(sheet({ R: 2 }, { profile: { extraPv: 1 } }).pv).join(" ")).toBe("R,2,5 extraPv,2,5");
});

test("C2 a maximum can be typed over", () => {
  expect(termsOf(sheet({ R: 2 }, { typedPv: 37 }).pv)).toEqual([["typed", 37, 1]]);
  expect(sheet({ R: 2 }, { typedPv: null, typedPm: 0 })).toMatchObject({ pv: { total: 10 }, pm: { total: 0 } });
});

test("C3 lifting follows the table and then doubles; comparisons stop at 5", () => {
  const values = [0, 1, 2, 3, 4, 5, 6, 7];
  const lifts = values.map((F) => alpha.derive(stats({ F })).liftKg);
  expect(lifts).toEqual([100, 350, 900, 2000, 5000, 10_000, 20_000, 40_000]);
  expect(values.map(alpha.comparisonRank)).toEqual([0, 1, 2, 3, 4, 5, 5, 5]);
});

test("C4 the tiers", () => {
  const rows = Object.entries(alpha.TIERS).map(([id, tier]) => `${id} ${tier.points}/${tier.disadvantageLimit}`);
  expect(rows).toEqual(["commoner 4/1", "novice 5/3", "fighter 7/4", "champion 10/5", "legend 12/6"]);
  expect([0, 4, 5, 6, 7, 8, 10, 11, 12, 17].map(alpha.tierOf).join(" ")).toBe(
    "commoner commoner novice fighter fighter champion champion legend legend legend",
  );
});

test("C4 the audit flags a broken budget or limit, and still counts everything", () => {
  const items = (cost) => [{ kind: "disadvantage", cost }];
  expect(audit({ F: 5, H: 3 }, { items: items(-3) })).toMatchObject({ budget: 5, left: 0, warnings: [] });
  expect(audit({ F: 5, H: 5 }, { items: items(-4) })).toMatchObject({
    left: -1,
    disadvantages: 4,
    disadvantageLimit: 3,
    warnings: ["overBudget", "overDisadvantages"],
  });
  const forum = audit({ F: 5 }, { items: items(4), earned: 2 }, { points: 17, disadvantageLimit: 4 });
  expect(forum).toMatchObject({ spent: { total: 1 }, budget: 19, left: 18, warnings: [] });
});

test("C5 items add their costs, and a point buys three specialisations", () => {
  const costs = { advantage: 3, disadvantage: -2, unique: -1, skill: 2, specialisation: 9 };
  const items = [...Object.entries(costs).map(([kind, cost]) => ({ kind, cost })), { kind: "advantage" }];
  expect(termsOf(audit({ H: 2 }, { items }).spent).join(" ")).toBe(
    "characteristics,2,1 advantage,3,1 disadvantage,-2,1 unique,-1,1 skill,2,1 specialisation,1,1",
  );
  const spent = (count) => audit({}, { items: Array(count).fill({ kind: "specialisation" }) }).spent.total;
  expect([0, 1, 3, 4, 6, 7].map(spent)).toEqual([0, 1, 1, 2, 2, 3]);
});

const FLAGS = `acceleration teleport multipleAttack multipleShot limitedAmmo flight amphibious breathless specialSenses
  medicine athletics swimming climbing`.split(/\s+/);
const PLAIN = {
  ...Object.fromEntries(FLAGS.map((flag) => [flag, false])),
  ...{ extraPv: 0, extraPm: 0, extraEnergy: 0, specialMelee: 0, specialRanged: 0 },
  ...{ extraArmour: [], vulnerability: [], invulnerability: [] },
};

test("C5 a trait works by its effect and never by its name", () => {
  expect(alpha.profileOf()).toEqual(PLAIN);
  expect(alpha.profileOf([{ name: "Aceleração", effect: "none" }])).toEqual(PLAIN);
  for (const effect of FLAGS) expect(alpha.profileOf([{ effect }])).toEqual({ ...PLAIN, [effect]: true });
});

test("C5 extra pools add up, while other levels take the highest", () => {
  const thrice = (effect, mode) =>
    alpha.profileOf([
      { effect, mode },
      { effect, mode, level: 2 },
      { effect, mode },
    ]);
  expect(thrice("extraPv")).toEqual({ ...PLAIN, extraPv: 4 });
  expect(thrice("extraPm")).toEqual({ ...PLAIN, extraPm: 4 });
  expect(thrice("extraEnergy")).toEqual({ ...PLAIN, extraEnergy: 2 });
  expect(thrice("specialAttack")).toEqual({ ...PLAIN, specialMelee: 2, specialRanged: 2 });
  expect(thrice("specialAttack", "melee")).toEqual({ ...PLAIN, specialMelee: 2 });
  expect(thrice("specialAttack", "ranged")).toEqual({ ...PLAIN, specialRanged: 2 });
});

test.each(["extraArmour", "vulnerability", "invulnerability"])("C5 lists of %s merge", (effect) => {
  const traits = [["fire", "cold"], new Set(["cold", "magic"]), undefined].map((damageTypes) => ({
    effect,
    damageTypes,
  }));
  expect(alpha.profileOf(traits)).toEqual({ ...PLAIN, [effect]: ["fire", "cold", "magic"] });
});

test("C6 an adventure gives 1 to 10 PE, and 10 buy a point", () => {
  expect([0, 1, 10, 11].map((award) => alpha.awardPe({ pe: 3, award }).usual)).toEqual([false, true, true, false]);
  expect(alpha.awardPe({ pe: 3, award: 11 }, { maxPeAward: 20 })).toEqual({ pe: 14, usual: true });
  expect(alpha.buyPoint({ pe: 9, earned: 0 })).toBeNull();
  expect(alpha.buyPoint({ pe: 10, earned: 0 })).toEqual({ pe: 0, earned: 1 });
  expect(alpha.buyPoint({ pe: 9, earned: 2 }, { pePerPoint: 5 })).toEqual({ pe: 4, earned: 3 });
});

test("V1 worked value: H3 R1, with exactly the published keys", () => {
  expect(alpha.derive(stats({ H: 3, R: 1 }))).toEqual({ pv: 5, pm: 5, liftKg: 100, travelKmh: 10, metresPerTurn: 30 });
});

test("V1 travel goes by the lower of H and R", () => {
  const travel = (H, R) => termsOf(sheet({ H, R }).travelKmh).join(" ");
  expect([travel(2, 4), travel(4, 3), travel(2, 2)]).toEqual(["H,2,10", "R,3,10", "H,2,10"]);
  expect([travel(0, 4), travel(4, 0)]).toEqual(["minimum,5,1", "minimum,5,1"]);
});

test("V1 Aceleração or Teleporte quickens only the combat pace", () => {
  const pace = (H, profile) => alpha.derive(stats({ H, R: 5 }), profile).metresPerTurn;
  expect([pace(0), pace(0, { acceleration: true }), pace(2, { acceleration: true })]).toEqual([5, 10, 30]);
  expect(pace(2, { acceleration: true, teleport: true })).toBe(40);
  expect(alpha.derive(stats({ H: 2, R: 5 }), { teleport: true }).travelKmh).toBe(20);
  expect(termsOf(sheet({ H: 0 }).metresPerTurn)).toEqual([["minimum", 5, 1]]);
  expect(termsOf(sheet({ H: 1 }).metresPerTurn)).toEqual([["H", 1, 10]]);
});

test.each([
  [{}, 10, 5, null],
  [{ amphibious: true }, 20, 5, null],
  [{ flight: true }, 10, 5, 20],
  [{ athletics: true }, 15, 7.5, null],
  [{ swimming: true }, 15, 5, null],
  [{ climbing: true }, 10, 7.5, null],
  [{ athletics: true, swimming: true, amphibious: true }, 30, 7.5, null],
])("V2 swimming, climbing and flying at H2 R4 with %j", (profile, swimKmh, climbKmh, flyKmh) => {
  expect(sheet({ H: 2, R: 4 }, { profile })).toMatchObject({ swimKmh, climbKmh, flyKmh });
});

test("V2 R still limits a trained swimmer", () => {
  expect(sheet({ H: 2, R: 2 }, { profile: { athletics: true } }).swimKmh).toBe(10);
});

test("V5 hunger lowers R, the pools and travel on the sheet", () => {
  const hungry = (lostR) => sheet({ H: 3, R: 2 }, { lostR, profile: { extraPm: 1 } });
  expect(hungry(1)).toMatchObject({ R: 1, fullPv: 10, fullPm: 20, pm: { total: 15 }, travelKmh: { total: 10 } });
  expect(termsOf(hungry(1).pv).join(" ")).toBe("R,2,5 hunger,-5,1");
  expect(hungry(2)).toMatchObject({ R: 0, pv: { total: 1 }, pm: { total: 10 } });
  expect(hungry(3).R).toBe(0);
});

test("K1 K6 K7 the sheet shows initiative, ammunition and range", () => {
  expect(sheet({ PdF: 2 })).toMatchObject({ ammo: null, rangeMetres: null });
  const shown = sheet({ H: 3, PdF: 2 }, { profile: { teleport: true } }, { limitedAmmo: true, limitedRange: true });
  expect(shown).toMatchObject({ ammo: 6, rangeMetres: 20 });
  expect(termsOf(shown.initiative).join(" ")).toBe("H,3,1 teleport,2,1");
});

test("bad characters are refused by the argument's name", () => {
  for (const id of alpha.CHARACTERISTICS) {
    for (const bad of [-1, 1.5, NaN, "2", undefined]) refuses(id, () => alpha.derive(stats({ [id]: bad })));
  }
  refuses("A", () => audit({ A: -1 }));
  refuses("F", () => alpha.liftKg(-1));
  refuses("value", () => alpha.comparisonRank(-1));
  refuses("points", () => alpha.tierOf(NaN));
  refuses("lostR", () => sheet({}, { lostR: -1 }));
  refuses("max", () => alpha.hungryMax(NaN, 0));
  refuses("typed maximum", () => sheet({}, { typedPv: -1 }));
  refuses("kind", () => audit({}, { items: [{ kind: "spell" }] }));
  refuses("cost", () => audit({}, { items: [{ kind: "skill", cost: 0.5 }] }));
  refuses("earned", () => audit({}, { earned: -1 }));
  refuses("effect", () => alpha.profileOf([{ effect: "Voo" }]));
  refuses("level", () => alpha.profileOf([{ effect: "extraPv", level: -1 }]));
  refuses("mode", () => alpha.profileOf([{ effect: "specialAttack", mode: "both" }]));
  refuses("damageTypes", () => alpha.profileOf([{ effect: "extraArmour", damageTypes: ["fogo"] }]));
  refuses("pe", () => alpha.awardPe({ pe: -1, award: 1 }));
  refuses("award", () => alpha.awardPe({ pe: 1, award: -1 }));
  refuses("pe", () => alpha.buyPoint({ pe: -1, earned: 0 }));
  refuses("earned", () => alpha.buyPoint({ pe: 0, earned: -1 }));
});

test("a refusal says what was expected and what came", () => {
  expect(() => alpha.liftKg(1.5)).toThrow("F must be a whole number from 0; got 1.5");
  expect(() => alpha.liftKg(-1)).toThrow("F must be a whole number from 0; got -1");
  expect(() => alpha.fallDice(NaN)).toThrow("metres must be a number from 0; got NaN");
  expect(() => alpha.fallDice(-2)).toThrow("metres must be a number from 0; got -2");
  expect(() => alpha.deathState(7)).toThrow("die must be a whole number from 1 to 6; got 7");
});

test("a setting left undefined takes its default, and a bad one is refused", () => {
  expect(audit({}, {}, { points: undefined }).budget).toBe(5);
  expect(audit({}, {}, { points: 0 }).budget).toBe(0);
  refuses("points", () => audit({}, {}, { points: -1 }));
  refuses("pePerPoint", () => alpha.buyPoint({ pe: 1, earned: 0 }, { pePerPoint: 0 }));
});
