import { expect, test } from "vitest";
import { age, byId, expectRefusals, range } from "./support.js";
import { total } from "#engine/terms.ts";

test("C1 the eight attributes run up to 10", () => {
  const names = "communication constitution dexterity strength intelligence magic perception willpower".split(" ");
  expect(age.ATTRIBUTES).toEqual(names);
  expect(age.ATTRIBUTE_MAX).toBe(10);
  expect(names.every(age.isAttribute)).toBe(true);
  expect(["cunning", "length", "", null, 0].some(age.isAttribute)).toBe(false);
});

test("C3 Defesa is 10 + DES + shield", () => {
  expect(byId(age.defenseTerms({ dexterity: 3, shield: 2 }))).toEqual({ base: 10, dexterity: 3, shield: 2 });
  expect(byId(age.defenseTerms({ dexterity: 0, shield: 0 }))).toEqual({ base: 10, dexterity: 0 });
});

test("C4 Saúde follows CON and size, and is at least 1", () => {
  expect(age.SIZES).toEqual(["small", "medium", "large", "huge"]);
  expect(age.SIZES.map((size) => total(age.healthTerms({ constitution: 2, size })))).toEqual([15, 20, 30, 40]);
  expect(byId(age.healthTerms({ constitution: 3 }))).toEqual({ base: 10, constitution: 15 });
  expect(byId(age.healthTerms({ constitution: 3, extra: true }))).toEqual({ constitution: 15 });
  const frail = age.healthTerms({ constitution: 0, size: "small", extra: true });
  expect(byId(frail)).toEqual({ constitution: 0, size: -5, minimum: 6 });
});

test("C5 PM are 5 × Magia and movement is 10 + DES, neither below 0", () => {
  expect(byId(age.manaTerms({ magic: 3 }))).toEqual({ magic: 15 });
  expect(byId(age.manaTerms({ magic: -1 }))).toEqual({ magic: -5, minimum: 5 });
  expect(byId(age.speedTerms({ dexterity: 2 }))).toEqual({ base: 10, dexterity: 2 });
  expect(total(age.speedTerms({ dexterity: -12 }))).toBe(0);
});

test("C6 Fadiga stops at 3, and a fourth level is a collapse", () => {
  expect(range(0, 3).map((level) => age.addFatigue(level).level)).toEqual([1, 2, 3, 3]);
  expect(range(0, 3).map((level) => age.addFatigue(level).collapses)).toEqual([false, false, false, true]);
  expect(age.addFatigue(1, 3)).toEqual({ level: 3, collapses: true });
  expect(age.addFatigue(3, 0)).toEqual({ level: 3, collapses: false });
  expect(age.addFatigue(1, -2)).toEqual({ level: 0, collapses: false });
  expect(range(-1, 4).map(age.fatiguePenalty)).toEqual([0, 0, -1, -2, -3, -3]);
});

test.each([
  [[], 0],
  [[2.5], 0],
  [[2.501], 1],
  [[40], 1],
  [[2.5, 0.1], 1],
  [[2.5, 2.5], 1],
  [[2.5, 2.5, 0.1], 2],
  [Array(25).fill(0.1), 0],
  [Array(75).fill(0.1), 2],
  [[3, 3, 2, 0, 2], 3],
])("C7 weights %j count %i", (weights, count) => {
  expect(age.load({ strength: 2, size: "medium", weights }).count).toBe(count);
});

test("C7 an item may state its own count", () => {
  expect(age.load({ strength: 2, weights: [3], stated: 4 })).toEqual({ count: 5, limit: 4, state: "loaded" });
});

test("C8 the limit is FOR + 2, by size, and twice it overloads", () => {
  const state = (items) => age.load({ strength: 2, size: "medium", weights: Array(items).fill(3) }).state;
  expect([4, 5, 8, 9].map(state)).toEqual(["free", "loaded", "loaded", "overloaded"]);
  expect(age.SIZES.map((size) => age.load({ strength: 3, size, weights: [] }).limit)).toEqual([4, 5, 7, 9]);
  expect(age.load({ strength: -4, weights: [] })).toEqual({ count: 0, limit: 0, state: "free" });
});

test("C8 what a load does", () => {
  expect(["free", "loaded", "overloaded"].map(age.loadEffects)).toEqual([
    { defense: 0, dexterity: 0, fixedDefense: null, crawls: false },
    { defense: -1, dexterity: -1, fixedDefense: null, crawls: false },
    { defense: 0, dexterity: -1, fixedDefense: 5, crawls: true },
  ]);
});

test("C9 a contact's item is lent or kept", () => {
  expect(age.CONTACT_TERMS).toEqual(["lent", "kept"]);
});

const hero = (values, more) => ({
  attributes: Object.fromEntries(age.ATTRIBUTES.map((name, index) => [name, values[index] ?? 0])),
  focuses: 6,
  talents: 4,
  ...more,
});

test.each([
  [[3, 3, 3, 3], {}, 0, {}],
  [[3, 3, 3], { focuses: 4, talents: 3 }, 0, { pointsLeft: 3, focusesLeft: 2, talentsLeft: 1 }],
  [[3, 3, 3, 3, 2], { focuses: 9, talents: 5 }, 8, { pointsOver: 2, focusesOver: 3, talentsOver: 1 }],
  [[5, 4, 3], {}, 6, { overMax: 3 }],
  [[4, 3, 3], {}, 2, { overMax: 1, pointsLeft: 2 }],
  [[4, 3, 3, 3], { evolutions: 2 }, 2, {}],
  [[4, 3, 3, 2], { evolutions: 2 }, 2, { pointsLeft: 1 }],
  [[3, 3, 3, 3, 1], { focuses: 7, talents: 5, evolutions: 7 }, 4, { evolutionsLeft: 3 }],
  [[3, 3, 3, 3, 2], { evolutions: 3 }, 4, { pointsOver: 2, evolutionsOver: 1 }],
])("C10 attributes %j with %j take %i Evoluções", (values, more, spent, advice) => {
  const audit = age.creationAdvice(hero(values, more));
  const points = values.reduce((a, b) => a + b);
  expect({ ...audit, advice: byId(audit.advice) }).toEqual({ points, spent, advice });
});

test("C10 the budget is a setting", () => {
  const settings = { creationPoints: 15, creationMax: 5, creationFocuses: 8, creationTalents: 7 };
  const { advice } = age.creationAdvice(hero([5, 5, 4]), settings);
  expect(byId(advice)).toEqual({ pointsLeft: 1, focusesLeft: 2, talentsLeft: 3 });
});

test("a bad argument is refused by name", () => {
  const load = (change) => () => age.load({ strength: 2, weights: [], ...change });
  expectRefusals([
    ["size", () => age.healthTerms({ constitution: 1, size: "tiny" })],
    ["level", () => age.addFatigue(4)],
    ["more", () => age.addFatigue(0, 0.5)],
    ["strength", load({ strength: NaN })],
    ["size", load({ size: "tiny" })],
    ["weights", load({ weights: 3 })],
    ["weights", load({ weights: [-1] })],
    ["weights", load({ weights: [Infinity] })],
    ["stated", load({ stated: -1 })],
    ["state", () => age.loadEffects("heavy")],
    ["communication", () => age.creationAdvice(hero([NaN]))],
    ...["focuses", "talents", "evolutions"].map((name) => [name, () => age.creationAdvice(hero([], { [name]: -1 }))]),
  ]);
});
