import { expect, test } from "vitest";
import { endEffect } from "#engine/change.ts";
import { powersOf } from "#engine/powers/offers.ts";
import { mana } from "../support/memory.js";
import { VOCABULARY, rule, thing, use, worldWith } from "./powers-game.js";

const life = (amount) => ({ type: "add", amount, value: "life" });
const maxOf = (world, who) => world.character(who).numbers.max.health;
const ring = (id, rules) => ({ ...thing("Ring", rules), id });
const TURNS = { until: { type: "turns", amount: "9" } };
const KEPT = { until: "kept", cost: [{ type: "mana", amount: "2", each: "turn" }] };

test.each([
  ["lasts", TURNS],
  ["is kept up", KEPT],
])("two different items of one name each leave an effect that %s, and each renews its own", (_how, parts) => {
  const world = worldWith({ a: [ring("x", rule("use", life("5"), parts)), ring("y", rule("use", life("3"), parts))] });
  for (const id of ["x", "y", "x"]) use(world, "a", id);
  expect(maxOf(world, "a")).toBe(38);
});

test("dropping one of two kept namesakes leaves the other", () => {
  const world = worldWith({ a: [ring("x", rule("use", life("5"), KEPT)), ring("y", rule("use", life("3"), KEPT))] });
  for (const id of ["x", "y"]) use(world, "a", id);
  world.apply("a", [endEffect(world.character("a").effects.find(({ flags }) => flags.keeps))]);
  expect(maxOf(world, "a")).toBe(33);
});

test("two copies of one item are one power, and a namesake's effect is not its own", () => {
  const idle = (amount) => rule("use", life(amount), { ...TURNS, if: [{ type: "active", not: true }] });
  const world = worldWith({ a: [ring("x", idle("5")), ring("y", idle("+5")), ring("z", idle("3"))] });
  use(world, "a", "x");
  expect(powersOf(VOCABULARY, world.snapshot, world.character("a")).map(({ usable }) => usable)).toEqual([
    false,
    false,
    true,
  ]);
});

test("a copy neither pays for nor has what the original keeps up, and keeps what merely lasts", () => {
  const world = worldWith({ a: [ring("x", rule("use", life("5"), KEPT)), ring("y", rule("use", life("3"), TURNS))] });
  world.startFight(["a"]);
  for (const id of ["x", "y"]) use(world, "a", id);
  world.add({ ...world.character("a"), id: "copy" });
  world.apply("copy", []);
  expect([maxOf(world, "a"), maxOf(world, "copy"), mana(world, "copy")]).toEqual([38, 33, 8]);
  expect(world.character("copy").effects.map(({ flags }) => flags.user)).toEqual(["copy"]);
});
