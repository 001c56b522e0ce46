import { expect, test } from "vitest";
import { age, byId, expectRefusals, ROLLS } from "./support.js";
import { gainPerMana, printedParts } from "#age/magic/rules/printed.ts";
import { damageRules } from "../support/rules.js";

test("M1 on every roll a casting must exceed its NA, and a Defesa too where the spell asks", () => {
  for (const dice of ROLLS) {
    const total = dice[0] + dice[1] + dice[2] + 3;
    const casting = age.resolveCasting({ dice, modifier: 3, target: 12, defenses: [null, 8, 15] });
    expect(casting).toMatchObject({ total, success: total >= 13, hits: [total >= 13, total >= 13, total >= 16] });
  }
});

test("M1 T3 ties follow the setting, and a spell needs no target", () => {
  const tie = { dice: [2, 4, 6], modifier: 0, target: 12 };
  expect(age.resolveCasting({ ...tie, defenses: [12] }, { ties: "succeed" }).hits).toEqual([true]);
  expect(age.resolveCasting(tie).hits).toEqual([]);
});

test("M2 a 3 PM spell in RD 2 armour costs 5", () => {
  const { terms, ...cost } = age.castingCost({ cost: 3, armor: 2, mana: 10 });
  expect(byId(terms)).toEqual({ spell: 3, armor: 2 });
  expect(cost).toEqual({ total: 5, missing: 0 });
});

test("M2 with too few PM, the cost says how many are missing", () => {
  expect([1, 2, 3].map((mana) => age.castingCost({ cost: 3, mana }).missing)).toEqual([2, 1, 0]);
});

test("raising a cost from 1 to 3 in RD 2 armour costs 5", () => {
  const { terms, total } = age.castingCost({ cost: 1, raisedTo: 3, armor: 2, mana: 5 });
  expect([byId(terms), total]).toEqual([{ spell: 1, raised: 2, armor: 2 }, 5]);
});

test("M4 Poder de Feitiço is 10 + Magia + focus", () => {
  expect(byId(age.spellpowerTerms({ magic: 3, focus: true }))).toEqual({ base: 10, magic: 3, focus: 2 });
  expect(byId(age.spellpowerTerms({ magic: 3, focus: false }))).toEqual({ base: 10, magic: 3 });
});

test("M4 a target that resists takes all, half rounded down, or none", () => {
  expect(["all", "half", "none"].map((takes) => age.resistedDamage(7, takes))).toEqual([7, 3, 0]);
});

test("a bad argument is refused by name", () => {
  const sound = { cost: 2, mana: 5 };
  expectRefusals([
    ...["cost", "armor", "mana"].map((name) => [name, () => age.castingCost({ ...sound, [name]: -1 })]),
    ["raisedTo", () => age.castingCost({ ...sound, raisedTo: 1 })],
    ["defenses", () => age.resolveCasting({ dice: [6, 6, 6], modifier: 0, target: 9, defenses: [NaN] })],
    ["amount", () => age.resistedDamage(-1, "all")],
    ["takes", () => age.resistedDamage(1, "most")],
  ]);
});

test("M3 M4 resisting halves the whole damage, rounded down once, and what was penetrating stays so", () => {
  const left = (takes) => age.resistedParts([{ amount: 5 }, { amount: 3, penetrating: true }], takes);
  expect(left("half")).toEqual([{ amount: 3 }, { amount: 1, penetrating: true }]);
  expect(left("all").map(({ amount }) => amount)).toEqual([5, 3]);
  expect(left("none").map(({ amount }) => amount)).toEqual([0, 0]);
});

test("M1 each PM above the cost adds the spell's step once", () => {
  const rules = damageRules("2d6 + 1 + (PM - 2)d4 + 2 * (PM - 2)");
  const at = (cost) => printedParts({ rules, cost }).map(({ text }) => text);
  expect([2, 3, 5].flatMap(at)).toEqual(["2d6+1", "2d6+1d4+3", "2d6+3d4+7"]);
  expect(gainPerMana({ rules, cost: 2 })).toBe("1d4+2");
  expect(gainPerMana({ rules: damageRules("(PM)d6"), cost: 2 })).toBe("1d6");
  expect(gainPerMana({ rules: damageRules("2d6 + Magia"), cost: 2 })).toBe("");
});
