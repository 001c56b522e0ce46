/** What a jump of the clock or a rest comes to is what the same time does turn by turn, also once part of it is undone. */
import { describe, expect, test } from "vitest";
import { takeRest } from "#alpha/rest/rules/take-rest.ts";
import { addEffect, adjust } from "#engine/change.ts";
import { lastingFor } from "#engine/lasting.ts";
import { ageCharacter, ageWorld, alphaCharacter, alphaWorld, health, mana } from "../support/memory.js";

const [HOUR, DAY] = [3600, 86_400];

describe.each([
  ["AGE", ageWorld, ageCharacter],
  ["3D&T", alphaWorld, alphaCharacter],
])("%s", (_name, worldOf, make) => {
  /** A hero of 30 who has `start`, after a day under effects that each add so much for so many turns. */
  function afterDay(start, effects) {
    const world = worldOf([make("hero", "a", {}, { system: { health: { override: 30 } } })]);
    const eachTurn = ([amount, turns], index) => {
      const verb = { type: amount > 0 ? "heal" : "damage", amount: String(Math.abs(amount)) };
      const rules = [{ when: { type: "turnStart" }, do: [verb] }];
      return addEffect({ name: `E${index}`, flags: { ...lastingFor(world.snapshot, "a", turns, "turn"), rules } });
    };
    const blow = world.apply("a", [adjust("health", start - 30)]);
    world.apply("a", effects.map(eachTurn));
    world.advance(DAY, "day");
    const receiptOf = (index) => world.play.receiptsOf("a").find(({ id }) => id.endsWith(`.use${index}`));
    return { world, blow, undo: (index) => world.undo(receiptOf(index)) };
  }

  // prettier-ignore
  test.each([
    ["two poisons", 30, [[-1, 5], [-2, 4]], 17, [22, 25]],
    ["two poisons that fell", 30, [[-1, 20], [-1, 25]], 0, [5, 10]],
    ["a regeneration that keeps pace", 30, [[1, 50], [-1, 50]], 29, [0, 30]],
    ["a regeneration that runs out", 10, [[-1, 8], [2, 3]], 8, [16, 2]],
    ["two poisons and a regeneration", 28, [[-1, 20], [2, 20], [-1, 20]], 28, [29, 0, 30]],
  ])("of %s, undoing one leaves what the others do, and undoing all leaves nothing", (_case, start, effects, all, each) => {
    for (const [first, left] of each.entries()) {
      const { world, undo } = afterDay(start, effects);
      expect(health(world, "a")).toBe(all);
      undo(first);
      expect(health(world, "a")).toBe(left);
      for (const other of effects.keys()) if (other !== first) undo(other);
      expect(health(world, "a")).toBe(start);
    }
  });

  test("effects that kept pace do so from the health that an undone blow leaves", () => {
    // prettier-ignore
    const { world, blow } = afterDay(10, [[1, 50], [-1, 50]]);
    expect(health(world, "a")).toBe(10);
    world.undo(blow);
    expect(health(world, "a")).toBe(29);
  });
});

describe("hardship comes before a rest's good", () => {
  const marked = (marks, settings) =>
    alphaWorld([alphaCharacter("hero", "Kai", { R: 3 }, { system: { marks } })], { settings });
  const rest = (world, hours, advance) => world.run(takeRest(world.snapshot, ["Kai"], { hours, id: "rest", advance }));

  test.each([true, false])("V5 D7 a short rest gives the R that hunger has left (the clock moves: %s)", (advance) => {
    const world = marked({ noFood: true, noSleep: false }, { shortRest: true });
    world.apply("Kai", [adjust("health", -13), adjust("mana", -13)]);
    world.advance(4 * DAY - HOUR);
    rest(world, 2, advance);
    if (!advance) world.advance(2 * HOUR);
    const { hunger, lostR } = world.character("Kai").system.hardship;
    expect([health(world, "Kai"), mana(world, "Kai"), hunger, lostR]).toEqual([4, 4, 4 * DAY + HOUR, 1]);
  });

  test("V4 D7 whoever drowns during a night gets nothing from it, and voiding it brings them back", () => {
    const world = marked({ air: "atEase" });
    world.apply("Kai", [adjust("health", -5), adjust("mana", -5)]);
    const state = () => [health(world, "Kai"), mana(world, "Kai"), world.character("Kai").system.death.state];
    const night = rest(world, 8, true);
    expect([state(), night.outcome.down]).toEqual([[0, 10, "dead"], [0]]);
    world.void(night);
    expect([state(), world.snapshot.clock.now]).toEqual([[10, 10, "none"], 0]);
  });
});
