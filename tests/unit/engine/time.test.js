import { expect, test } from "vitest";
import { set, setStatus } from "#engine/change.ts";
import { lastingFor, untilNextTurn } from "#engine/lasting.ts";
import { restEnd, resting } from "#engine/rest.ts";
import { tallied } from "#engine/snapshot.ts";
import { statuses } from "../support/memory.js";
import { result, worldOf } from "./game.js";

const bless = (world, who, left, unit = "turn") =>
  world.apply(who, [setStatus("blessed", true, { flags: lastingFor(world.snapshot, who, left, unit) })]);
const left = (world, who) => world.character(who).effects[0]?.flags.timer.left ?? 0;
const now = (world) => world.snapshot.clock.now;

test("a clock that goes back and forward charges the same time once", () => {
  const world = worldOf(["a"]);
  bless(world, "a", 100, "second");
  for (const seconds of [30, -30, 20, 10, -5, 15]) world.advance(seconds);
  expect(left(world, "a")).toBe(60);
});

test("a countdown that starts while the clock is back runs from then", () => {
  const world = worldOf(["a"]);
  world.advance(1000);
  world.advance(-1000);
  bless(world, "a", 3);
  world.advance(10);
  expect(left(world, "a")).toBe(2);
});

test("a countdown in turns keeps its turns when their length changes", () => {
  const world = worldOf(["a"]);
  bless(world, "a", 5);
  world.advance(20);
  world.configure({ turnSeconds: 60 });
  expect(left(world, "a")).toBe(3);
  world.advance(60);
  expect(left(world, "a")).toBe(2);
});

test.each([0, 5_000_000])("a countdown arrives whole in a world whose clock says %i", (time) => {
  const home = worldOf(["a"], { now: 1000 });
  bless(home, "a", 5);
  home.advance(20);
  const away = worldOf([home.character("a")], { now: time });
  expect(left(away, "a")).toBe(3);
  away.advance(10);
  expect(left(away, "a")).toBe(2);
});

test("the same effect set again is renewed, and does not stack", () => {
  const world = worldOf(["a"]);
  bless(world, "a", 3);
  world.advance(20);
  bless(world, "a", 3);
  expect([statuses(world, "a"), left(world, "a")]).toEqual([["blessed"], 3]);
});

test("two fights move the clock once, and each one's countdowns follow its own rounds", () => {
  const world = worldOf(["a", "b", "outside"]);
  const [first, second] = [world.startFight(["a"]), world.startFight(["b"])];
  for (const who of ["a", "b", "outside"]) bless(world, who, 9);
  const state = () => [now(world), ...["a", "b", "outside"].map((who) => left(world, who))];
  for (let round = 0; round < 3; round++) world.nextTurn(first);
  expect(state()).toEqual([30, 6, 9, 6]);
  world.nextTurn(second);
  expect(state()).toEqual([30, 6, 8, 6]);
  world.endFight(first);
  expect(state()).toEqual([30, 6, 8, 6]);
  for (let round = 0; round < 3; round++) world.nextTurn(second);
  expect(state()).toEqual([40, 5, 5, 5]);
});

test("going back a turn or a round and on again gives nothing back and costs nothing", () => {
  const world = worldOf(["a", "b"]);
  world.startFight(["a", "b"]);
  world.nextTurn();
  world.nextTurn();
  world.run(result("a", [set("system.actions", 1)], { tallies: [{ who: "b", name: "dodge", count: 2 }] }));
  world.apply("a", [setStatus("guarding", true, { flags: untilNextTurn(world.snapshot, world.character("a")) })]);
  const state = () => [
    now(world),
    world.character("a").system.actions,
    statuses(world, "a"),
    tallied(world.snapshot, "b", "dodge"),
  ];
  world.previousTurn();
  world.nextTurn();
  expect(state()).toEqual([10, 1, ["guarding"], 2]);
  world.nextTurn();
  world.nextTurn();
  expect(state()).toEqual([20, 0, [], 0]);
});

test("those who take the same night take it once, and the clock goes back only with the last of them", () => {
  const world = worldOf(["a", "b"]);
  const sleep = (who) => {
    const id = world.nextId();
    const clock = restEnd(world.snapshot, [world.character(who)], 100, id);
    return world.run(result(who, resting(world.snapshot, clock, 100, id), { clock }));
  };
  const first = sleep("a");
  sleep("b");
  expect(now(world)).toBe(100);
  world.void(first);
  expect(now(world)).toBe(100);
  bless(world, "a", 50, "second");
  const again = sleep("b");
  expect([now(world), left(world, "a")]).toEqual([200, 0]);
  world.void(again);
  expect([now(world), left(world, "a")]).toEqual([100, 50]);
});
