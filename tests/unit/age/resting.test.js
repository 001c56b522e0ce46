import { Objected } from "#engine/memory.ts";
import { rulesOf } from "#engine/powers/held.ts";
import { expect, test } from "vitest";
import { adjust, set, setStatus } from "#engine/change.ts";
import { ageCharacter, ageWorld, health, item, mana } from "../support/memory.js";
import { ageRest } from "../support/actions.js";

const HOUR = 3600;

/** Iara has Saúde 2 of 20, 1 of 10 PM and 3 levels of Fadiga. Bento heals at +5. */
const party = (options) =>
  ageWorld(
    [
      ageCharacter(
        "hero",
        "Iara",
        { constitution: 2, magic: 2 },
        { system: { health: { value: 2 }, mana: { value: 1 }, fatigue: 3 }, items: [item("age-wound", "Corte")] },
      ),
      ageCharacter("hero", "Bento", { intelligence: 3 }, { items: [item("age-focus", "Ervas", { role: "healing" })] }),
    ],
    options,
  );

function rest(world, who, kind, dice = [], advance = true) {
  world.dice.push(...dice);
  return world.run(ageRest(world.snapshot, [who], { kind, healer: "Bento", advance }, world.nextId()));
}

const now = (world) => world.snapshot.clock.now;

test.each([
  ["short", [1, 2, 4], {}, [9, 1, 3, 1], 600],
  ["short", [1, 1, 2], {}, [2, 1, 3, 1], 600],
  ["long", [3], {}, [7, 10, 2, 1], 8 * HOUR],
  ["long", [3], { longRestMana: false }, [7, 1, 2, 1], 8 * HOUR],
  ["total", [], {}, [20, 10, 0, 0], 120 * HOUR],
])("H9–H11 a %s rest on %j with %j leaves Saúde, PM, Fadiga and wounds at %j", (kind, dice, settings, after, time) => {
  const world = party({ settings });
  rest(world, "Iara", kind, dice);
  const { system, items } = world.character("Iara");
  expect([health(world, "Iara"), mana(world, "Iara"), system.fatigue, items.length]).toEqual(after);
  expect(now(world)).toBe(time);
});

test("two who take the same night move the clock 8 hours, and a second night 8 more", () => {
  const world = party();
  const first = rest(world, "Iara", "long");
  rest(world, "Bento", "long");
  expect(now(world)).toBe(8 * HOUR);
  world.void(first);
  expect([now(world), health(world, "Iara")]).toEqual([8 * HOUR, 2]);
  rest(world, "Bento", "long");
  expect(now(world)).toBe(16 * HOUR);
});

test("a rest that leaves the clock alone is not a night for others to join", () => {
  const world = party();
  rest(world, "Iara", "long", [], false);
  expect(now(world)).toBe(0);
  rest(world, "Bento", "long");
  expect(now(world)).toBe(8 * HOUR);
});

test("a rest gives its whole due when an earlier heal is undone", () => {
  const world = party();
  const healed = world.apply("Iara", [adjust("health", 17)]);
  rest(world, "Iara", "long", [6]);
  world.undo(healed);
  expect([health(world, "Iara"), world.character("Iara").items.length]).toEqual([10, 1]);
});

test.each([
  ["Notice.RestInFight", (world) => world.startFight(["Iara"])],
  ["Age.Rest.Refused.untested", (world) => world.apply("Iara", [adjust("health", -9)])],
  ["Age.Rest.Refused.dying", (world) => world.edit("Iara", [setStatus("dying", true)])],
  ["Age.Rest.Refused.dead", (world) => world.edit("Iara", [setStatus("dead", true)])],
])("a rest meets the objection %s, which the narrator can overrule", (key, prepare) => {
  const world = party();
  prepare(world);
  expect(() => rest(world, "Iara", "total")).toThrow(key);
  world.overrules = true;
  rest(world, "Iara", "total");
  expect(world.character("Iara").system.fatigue).toBe(0);
});

test("H9 a short rest comes once after harm, within an hour that is charged once and goes to another world", () => {
  const world = party();
  world.apply("Iara", [adjust("health", -1)]);
  for (const seconds of [HOUR, -HOUR, HOUR]) world.advance(seconds);
  const other = ageWorld(
    ["Iara", "Bento"].map((who) => world.character(who)),
    { world: "other", now: 99 * HOUR },
  );
  rest(other, "Iara", "short");
  expect(() => rest(other, "Iara", "short")).toThrow("Age.Rest.Refused.repeated");
  world.advance(1);
  expect(() => rest(world, "Iara", "short")).toThrow("Age.Rest.Refused.late");
  world.apply("Iara", [adjust("health", 3)]);
  world.apply("Iara", [adjust("health", -1)]);
  expect(rest(world, "Iara", "short").receipts).not.toEqual([]);
});

test("H9 a pick is asked of the healer for each patient, so one who can pay for a single test is refused two", () => {
  const bonus = { type: "add", amount: "+2", value: "test" };
  const rules = [{ when: { type: "testing" }, cost: [{ type: "mana", amount: "3" }], do: [bonus] }];
  const healer = ageCharacter("hero", "Bento", { magic: 1 }, { items: [item("age-talent", "Zelo", { rules })] });
  const world = ageWorld([healer, ageCharacter("hero", "Iara", {})]);
  const [{ key }] = rulesOf(world.game.vocabulary, world.character("Bento"));
  const choices = { kind: "short", healer: "Bento", test: { attribute: "intelligence", picks: { [key]: true } } };
  world.dice.push(2, 3, 4);
  const { rolls } = world.ask(ageRest(world.snapshot, ["Iara"], choices, "rest")).outcome;
  expect(rolls[0].record.outcome).toMatchObject({ total: 11, success: true });
  expect(() => world.ask(ageRest(world.snapshot, ["Iara", "Bento"], choices, "rest"))).toThrow(Objected);
});

test("H10 H4 a long rest stops at full Saúde, where wounds end, and at no Fadiga", () => {
  const world = party();
  world.edit("Iara", [adjust("health", 15), set("system.fatigue", 0)]);
  rest(world, "Iara", "long", [6]);
  const { system, items } = world.character("Iara");
  expect([health(world, "Iara"), system.fatigue, items.length]).toEqual([20, 0, 0]);
});
