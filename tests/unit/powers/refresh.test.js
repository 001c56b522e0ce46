import { expect, test } from "vitest";
import { refreshed } from "#engine/powers/refresh.ts";
import { VOCABULARY, rule } from "../engine/powers-game.js";

const add = (amount, value = "life") => ({ type: "add", amount, value });
const bonus = (amount, label = "at home") => rule("always", add(amount), { if: [{ type: "switch", label }] });
const cure = (amount, cost = "1") => rule("use", { type: "heal", amount }, { cost: [{ type: "mana", amount: cost }] });
const blast = rule("use", { type: "damage", amount: "2" }, { to: "targets" });

test.each([
  ["an untouched rule follows its entry", [bonus("+2")], [bonus("2")], [bonus("+3")], [bonus("+3")]],
  ["an edited amount stays", [bonus("+2")], [bonus("+4")], [bonus("+2")], [bonus("+4")]],
  ["where both changed, the owner's stays", [bonus("+2")], [bonus("+4")], [bonus("+3")], [bonus("+4")]],
  ["each change is kept where they differ", [cure("1")], [cure("1d6")], [cure("1", "2")], [cure("1d6", "2")]],
  ["a label stays beside a new amount", [bonus("2")], [bonus("2", "at sea")], [bonus("3")], [bonus("3", "at sea")]],
  ["a deleted rule stays deleted", [bonus("2"), cure("1")], [cure("1")], [bonus("3"), cure("1")], [cure("1")]],
  ["a deleted rule stays deleted when its entry rewrites it", [cure("1")], [], [blast], []],
  [
    "a rule that is off stays off",
    [cure("1")],
    [{ ...cure("1"), off: true }],
    [cure("2")],
    [{ ...cure("2"), off: true }],
  ],
  ["a new rule comes after the owner's own", [], [blast], [cure("1")], [blast, cure("1")]],
  ["a new rule that the owner had written is not doubled", [], [bonus("4")], [bonus("2")], [bonus("4")]],
  ["a withdrawn rule goes", [cure("1"), blast], [cure("1"), blast], [blast], [blast]],
  ["a withdrawn rule that was edited stays", [cure("1")], [cure("5")], [], [cure("5")]],
  ["what cannot be read stays", [], [{ odd: true }], [blast], [{ odd: true }, blast]],
])("%s", (_name, shipped, own, entry, wanted) => {
  const { rules } = refreshed(VOCABULARY, { shipped, own, entry });
  expect(rules).toMatchObject(wanted);
  expect(refreshed(VOCABULARY, { shipped: entry, own: rules, entry }).changed).toEqual([]);
});

test("rules tell where they were, so that their uses and orders can follow", () => {
  const shipped = [cure("1"), blast];
  expect(refreshed(VOCABULARY, { shipped, own: shipped, entry: [blast] }).places).toEqual([1]);
});
