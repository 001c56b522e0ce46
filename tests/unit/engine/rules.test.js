import { expect, test } from "vitest";
import { set, setStatus } from "#engine/change.ts";
import { amountText, evaluate, readAmount } from "#engine/powers/amount.ts";
import { modified, modifierTerms, modifiersOf } from "#engine/powers/modifiers.ts";
import { offersAt, pickedPrice, standingPicks } from "#engine/powers/offers.ts";
import { readRule } from "#engine/powers/read.ts";
import { mana } from "../support/memory.js";
import { VOCABULARY, rule, thing, worldWith } from "./powers-game.js";

const add = (amount, value = "attack") => ({ type: "add", amount, value });
const pm = (amount) => ({ type: "mana", amount });
const sceneOf = (world, more) => ({
  snapshot: world.snapshot,
  self: world.character("a"),
  moment: "attacking",
  ...more,
});
const attack = (world, more) => modified(0, modifiersOf(VOCABULARY, sceneOf(world, more), "attack"));

test.each([
  ["2", "2"],
  ["+1", "1"],
  ["−2", "-2"],
  ["1d6+1", "1d6+1"],
  ["2d", "2d6"],
  ["d8 - 1", "1d8-1"],
  ["(PM/2)d6", "2d6"],
  ["PM x 2 + 1", "11"],
  ["1/2", "0.5"],
  ["1,5", "1.5"],
  ["3/0", "0"],
  ["1000d6", "99d6"],
])("with 5 PM spent, the amount %s comes to %s", (text, expected) => {
  expect(amountText(evaluate(readAmount(text).formula, () => 5))).toBe(expected);
});

test.each([
  [null, "shape"],
  [{ when: "use" }, "shape"],
  [rule("always", []), "nothing"],
  [rule("always", "fly"), "unknown"],
  [rule("always", add("1+")), "unfinished"],
  [rule("always", add("alert(1)")), "unexpected"],
  [rule("always", add("2 * 1d6")), "dice"],
  [rule("always", add("luck")), "name"],
  [rule("always", add("1d6", "life")), "noDice"],
  [rule("always", add("PM", "life")), "sheetName"],
  [rule("always", add("1", "life"), { if: ["active"] }), "sheetFact"],
  [rule("always", add("1"), { cost: [pm("1")] }), "alwaysCost"],
  [rule("attacking", "damage"), "needsEvent"],
  [rule("testing", add("1")), "valueMoment"],
  [rule("use", add("1")), "needsUntil"],
  [rule("use", "heal", { cost: [{ type: "mana", each: "turn" }] }), "needsKept"],
  [rule("turnStart", "heal", { to: "other" }), "nobody"],
])("a rule that cannot be played says why, and is skipped (%#)", (stored, problem) => {
  expect(readRule(VOCABULARY, stored).problems.map(({ key }) => key)).toEqual([`Rule.Problem.${problem}`]);
  const world = worldWith({ a: [thing("x", [stored, rule("always", add("2"))])] });
  expect([attack(world), world.character("a").numbers.max.health]).toEqual([2, 30]);
});

test("modifiers replace, add and multiply in that order, each as a labelled term", () => {
  const world = worldWith({
    a: [
      thing("Twice", rule("attacking", { type: "multiply", amount: "2", value: "attack" })),
      thing("Plus", rule("always", add("level")), { level: 3 }),
      thing("Becomes", rule("attacking", { type: "replace", amount: "4", value: "attack" })),
      thing("Off", rule("attacking", add("9"), { off: true })),
    ],
  });
  expect(modifierTerms(1, modifiersOf(VOCABULARY, sceneOf(world), "attack"))).toEqual([
    { name: "Becomes", value: 3 },
    { name: "Plus", value: 3 },
    { name: "Twice", value: 7 },
  ]);
});

test("a weapon's rule counts for that weapon, against the kinds that it names", () => {
  const bane = rule("attacking", add("2"), { if: [{ type: "kind", kinds: "Mortos-vivos ou demônios" }] });
  const world = worldWith({ a: [thing("Sword", bane, { type: "weapon" })], b: [], c: [] });
  world.edit("b", [set("system.kinds", "humano, morto vivo")]);
  const against = (who, item) => attack(world, { other: world.character(who), item });
  expect([against("b", "Sword"), against("b", "Axe"), against("c", "Sword")]).toEqual([2, 0, 0]);
});

test("a rule that is aimed at the other side changes their number, and not its holder's", () => {
  const world = worldWith({ a: [], b: [thing("Blur", rule("attacking", add("-1"), { to: "other" }))] });
  const mirror = sceneOf(world, { self: world.character("b") });
  expect([attack(world, { mirror }), attack(world, mirror)]).toEqual([-1, 0]);
});

test("a switch counts as the sheet has it, unless the roll says otherwise", () => {
  const world = worldWith({
    a: [thing("Arena", rule("always", add("2"), { if: [{ type: "switch", label: "Sr. do mar" }] }))],
  });
  const [{ key, on }] = offersAt(VOCABULARY, sceneOf(world)).switches;
  expect([key.includes("."), on, attack(world), attack(world, { picks: { [key]: true } })]).toEqual([
    false,
    false,
    0,
    2,
  ]);
  world.edit("a", [set("system.switches", [key])]);
  expect([attack(world), attack(world, { picks: { [key]: false } })]).toEqual([2, 0]);
});

test("numbers of the sheet follow rules, their switches and their conditions", () => {
  const world = worldWith({
    a: [
      thing("Tough", rule("always", add("5", "life"))),
      thing("Big", rule("always", add("10", "life"), { if: [{ type: "switch", label: "big" }] })),
      thing("Dream", rule("always", add("1", "life"), { if: [{ type: "status", status: "asleep" }] })),
    ],
  });
  const life = () => world.character("a").numbers.max.health;
  expect(life()).toBe(35);
  world.edit("a", [set("system.switches", ["Big:big"]), setStatus("asleep", true)]);
  expect(life()).toBe(46);
});

test("paid rules count when picked, within their range, and are paid as one discounted sum", () => {
  const world = worldWith({
    a: [
      thing("Surge", rule("attacking", add("PM"), { cost: [{ type: "manaRange", least: "1", most: "4" }] })),
      thing("Edge", rule("attacking", add("1"), { cost: [pm("1")] })),
      thing("Thrift", rule("paying", { type: "multiply", amount: "1/2", value: "manaCost" })),
    ],
  });
  const picks = { "Surge:0": 9, "Edge:0": true };
  expect(offersAt(VOCABULARY, sceneOf(world)).offers.map(({ range }) => range)).toEqual([
    [1, 4],
    [1, 1],
  ]);
  expect([attack(world), attack(world, { picks })]).toEqual([0, 5]);
  world.apply("a", pickedPrice(VOCABULARY, sceneOf(world, { picks })).changes);
  expect(mana(world, "a")).toBe(7);
  expect(pickedPrice(VOCABULARY, sceneOf(world, { picks }), 10).objections).toMatchObject([
    { slots: { mana: 8, left: 7 } },
  ]);
});

test("two rules with few uses, picked together, each spend one", () => {
  const once = rule("attacking", add("1"), { if: ["uses"] });
  const world = worldWith({ a: [thing("One", once), thing("Two", once)] });
  world.apply("a", pickedPrice(VOCABULARY, sceneOf(world, { picks: { "One:0": true, "Two:0": true } })).changes);
  expect(offersAt(VOCABULARY, sceneOf(world)).offers).toEqual([]);
});

test("standing orders pick only what can all be paid for", () => {
  const costly = (name) => thing(name, rule("attacking", add("1"), { cost: [pm("6")] }));
  const world = worldWith({ a: [costly("One"), costly("Two")] });
  expect(standingPicks(VOCABULARY, sceneOf(world))).toEqual({ "One:0": true });
  world.edit("a", [set("system.orders", [{ key: "One:0", order: "never" }])]);
  expect(standingPicks(VOCABULARY, sceneOf(world))).toEqual({ "Two:0": true });
});
