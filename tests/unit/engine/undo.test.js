import fc from "fast-check";
import { expect, test } from "vitest";
import { addEffect, addItem, adjust, endEffect, set, setStatus } from "#engine/change.ts";
import { untilNextTurn } from "#engine/lasting.ts";
import { health, mana, statuses } from "../support/memory.js";
import { worldOf } from "./game.js";

const hurt = (world, amount) => world.apply("a", [adjust("health", -amount)]);
const TEST = [
  { op: "require", path: "system.fall", equals: "owed" },
  set("system.fall", "tested"),
  addItem({ type: "wound", system: {} }),
];
const stateOf = (world) => {
  const { system, items } = world.character("a");
  return [health(world, "a"), statuses(world, "a"), system.fall, items.length];
};

test("undoing the first of two blows remembers the overkill of the second", () => {
  const world = worldOf(["a"]);
  const [first, second] = [hurt(world, 7), hurt(world, 6)];
  expect(stateOf(world)).toEqual([0, ["down"], "owed", 0]);
  world.undo(first);
  expect(stateOf(world)).toEqual([4, [], "none", 0]);
  world.undo(second);
  expect(stateOf(world)).toEqual([10, [], "none", 0]);
});

test("undoing an earlier heal brings the fall that it prevented", () => {
  const world = worldOf(["a"]);
  hurt(world, 7);
  const heal = world.apply("a", [adjust("health", 5)]);
  hurt(world, 6);
  world.undo(heal);
  expect(stateOf(world)).toEqual([0, ["down"], "owed", 0]);
});

test("a later receipt lapses with what it required, and counts again if that comes back", () => {
  const world = worldOf(["a"]);
  hurt(world, 4);
  const heal = world.apply("a", [adjust("health", 4)]);
  const first = hurt(world, 4);
  hurt(world, 6);
  world.apply("a", TEST);
  world.undo(first);
  expect(stateOf(world)).toEqual([4, [], "none", 0]);
  world.undo(heal);
  expect(stateOf(world)).toEqual([0, ["down"], "tested", 1]);
});

test("what is required must be so at the time", () => {
  expect(() => worldOf(["a"]).apply("a", TEST)).toThrow("Notice.Outdated");
});

test("an unrelated undo leaves a fall that was typed, and its test", () => {
  const world = worldOf(["a"]);
  const cost = world.apply("a", [adjust("mana", -3)]);
  hurt(world, 2);
  world.edit("a", [adjust("health", -8)]);
  world.apply("a", TEST);
  world.undo(cost);
  expect([mana(world, "a"), ...stateOf(world)]).toEqual([10, 0, ["down"], "tested", 1]);
});

test("a number typed since counts as so much more or less", () => {
  const world = worldOf(["a"]);
  const blow = hurt(world, 5);
  world.edit("a", [adjust("health", -2)]);
  world.undo(blow);
  expect(health(world, "a")).toBe(8);
});

test("a condition that was set and then lifted stays gone when both are undone, oldest first", () => {
  const world = worldOf(["a"]);
  const gained = world.apply("a", [setStatus("prone", true)]);
  const lifted = world.apply("a", [endEffect(world.character("a").effects[0])]);
  world.undo(gained);
  world.undo(lifted);
  expect(statuses(world, "a")).toEqual([]);
});

test("a condition that two cards set stays until both are undone, unless it was cleared by hand", () => {
  for (const cleared of [false, true]) {
    const world = worldOf(["a"]);
    const [first, second] = [0, 1].map(() => world.apply("a", [setStatus("prone", true)]));
    if (cleared) world.edit("a", [setStatus("prone", false)]);
    world.undo(first);
    expect(statuses(world, "a")).toEqual(cleared ? [] : ["prone"]);
    world.undo(second);
    expect(statuses(world, "a")).toEqual([]);
  }
});

test("an effect whose time has passed does not come back with an undo", () => {
  const world = worldOf(["a"]);
  world.apply("a", [setStatus("guarding", true, { flags: untilNextTurn(world.snapshot, world.character("a")) })]);
  const lifted = world.apply("a", [setStatus("guarding", false)]);
  world.advance(10);
  world.undo(lifted);
  expect(statuses(world, "a")).toEqual([]);
});

test("what fell with a character comes back when the fall is undone, even through an earlier blow", () => {
  const world = worldOf(["a", "b"]);
  world.apply("b", [setStatus("held", true, { flags: { source: { who: "a", able: true } } })]);
  const first = hurt(world, 7);
  hurt(world, 6);
  expect(statuses(world, "b")).toEqual([]);
  world.undo(first);
  expect(statuses(world, "b")).toEqual(["held"]);
});

test("an effect goes with its source's own effect, and with its source", () => {
  const world = worldOf(["a", "b"]);
  const cast = () => {
    const receipt = world.apply("a", [addEffect({ flags: { key: "spell" } })]);
    world.apply("b", [setStatus("blind", true, { flags: { source: { who: "a", key: "spell" } } })]);
    expect(statuses(world, "b")).toEqual(["blind"]);
    return receipt;
  };
  world.undo(cast());
  expect(statuses(world, "b")).toEqual([]);
  cast();
  world.edit("a", world.character("a").effects.map(endEffect));
  expect(statuses(world, "b")).toEqual([]);
  cast();
  world.remove("a");
  expect(statuses(world, "b")).toEqual([]);
});

test("a full pool stays full when an edit raises its maximum, and a wounded one stays as it is", () => {
  const world = worldOf(["a", "b"]);
  world.apply("b", [adjust("health", -1)]);
  for (const who of ["a", "b"]) world.edit(who, [addEffect({ adds: { "system.health.max": 5 } })]);
  expect([health(world, "a"), health(world, "b")]).toEqual([15, 9]);
});

test("whatever is undone, in whatever order, leaves what the rest would have left alone", () => {
  const change = fc.oneof(
    fc.integer({ min: -8, max: 6 }).map((amount) => [adjust("health", amount)]),
    fc.integer({ min: -6, max: 6 }).map((amount) => [adjust("mana", amount)]),
    fc.boolean().map((active) => [setStatus("prone", active)]),
    fc.constant(TEST),
  );
  const attempt = (world, changes) =>
    changes === TEST && world.character("a").system.fall !== "owed" ? null : world.apply("a", changes);
  const property = fc.property(
    fc.array(change, { maxLength: 14, size: "max" }),
    fc.array(fc.nat(), { maxLength: 8 }),
    (all, picks) => {
      const world = worldOf(["a"]);
      const standing = all
        .map((changes) => attempt(world, changes) && { changes, receipt: world.play.receiptsOf("a").at(-1) })
        .filter(Boolean);
      for (const pick of picks) if (standing.length) world.undo(standing.splice(pick % standing.length, 1)[0].receipt);
      const fresh = worldOf(["a"]);
      for (const { changes } of standing) attempt(fresh, changes);
      expect([mana(world, "a"), ...stateOf(world)]).toEqual([mana(fresh, "a"), ...stateOf(fresh)]);
    },
  );
  fc.assert(property, { seed: 2026, numRuns: 500 });
});
