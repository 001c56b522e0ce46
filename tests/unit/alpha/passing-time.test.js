import { describe, expect, test } from "vitest";
import { awardChanges, purchaseChanges } from "#alpha/experience/rules/experience.ts";
import { takeFall } from "./steps.js";
import { passTime } from "#alpha/hardship/rules/passing-time.ts";
import { takeRest } from "#alpha/rest/rules/take-rest.ts";
import { adjust, set } from "#engine/change.ts";
import { alphaCharacter, alphaWorld, health, mana, statuses } from "../support/memory.js";

const [HOUR, DAY] = [3600, 86_400];

const hero = (name, R, marks = {}, more) => alphaCharacter("hero", name, { R }, { system: { marks, ...more } });
const counters = (world, who = "Kai") => world.character(who).system.hardship;
const night = (world, ...who) =>
  world.run(takeRest(world.snapshot, who, { hours: 8, id: world.nextId(), advance: true }));

/** Moves the clock and charges the time with receipts, as its card does. */
function onCard(world, seconds) {
  const { clock } = world.snapshot;
  world.play.snapshot = { ...world.snapshot, clock: { ...clock, now: clock.now + seconds } };
  return world.run(passTime(world.snapshot));
}

describe("hardship", () => {
  test("V5 a clock moved back and forward charges nothing twice", () => {
    const world = alphaWorld([hero("Kai", 3, { noFood: true })]);
    for (const days of [4, -4, 2, 2]) world.advance(days * DAY);
    expect([counters(world).hunger, health(world, "Kai"), mana(world, "Kai")]).toEqual([4 * DAY, 10, 10]);
  });

  test("V5 V6 one marked while the clock is back starts from then, beside one that waits", () => {
    const world = alphaWorld([hero("Kai", 3, { noFood: true })]);
    world.advance(10 * HOUR);
    world.advance(-10 * HOUR);
    world.edit("Kai", [set("system.marks.noSleep", true)]);
    world.advance(12 * HOUR);
    expect(counters(world)).toMatchObject({ hunger: 12 * HOUR, awake: 12 * HOUR });
  });

  test("V5 time that is undone while the clock stands is forgiven", () => {
    const world = alphaWorld([hero("Kai", 3, { noFood: true })]);
    world.advance(3 * DAY);
    world.void(onCard(world, 2 * DAY));
    world.advance(HOUR);
    expect([counters(world).hunger, health(world, "Kai")]).toEqual([3 * DAY + HOUR, 15]);
  });

  test("V4 breath counted in turns keeps its turns when their length changes", () => {
    const world = alphaWorld([hero("Kai", 3, { air: "strained" })]);
    world.advance(20);
    world.configure({ turnSeconds: 60 });
    world.advance(60);
    expect(health(world, "Kai")).toBe(15);
    world.advance(60);
    expect(health(world, "Kai")).toBe(14);
  });

  test("V4 another fight's rounds take no breath, and nor does another world's clock", () => {
    const world = alphaWorld([hero("Kai", 3, { air: "strained" }), hero("Rin", 1)]);
    const [own, other] = [world.startFight(["Kai"]), world.startFight(["Rin"])];
    for (const fight of [other, other, other, own]) world.nextTurn(fight);
    expect(counters(world).breathStrained).toBe(10);
    const abroad = alphaWorld([world.character("Kai")], { world: "abroad", now: DAY });
    abroad.advance(10);
    expect(counters(abroad).breathStrained).toBe(20);
  });

  test("V5 V6 thirty days at once leave a party as thirty single days do, from the same dice", () => {
    const play = (jumps) => {
      const unconscious = { health: { value: 0 }, death: { state: "unconscious", until: HOUR } };
      const world = alphaWorld([
        hero("A", 2, { noSleep: true }),
        hero("B", 4, { noFood: true, noSleep: true }),
        hero("C", 20, { noFood: true }),
        hero("D", 1, { noSleep: true }, unconscious),
      ]);
      for (const seconds of jumps) world.advance(seconds);
      return [..."ABCD"].map((who) => [
        world.character(who).system.death.state,
        health(world, who),
        mana(world, who),
        counters(world, who),
        statuses(world, who),
      ]);
    };
    const once = play([30 * DAY]);
    expect(once.map((one) => one.slice(0, 2))).toEqual([
      ["none", 10],
      ["dead", 0],
      ["none", 50],
      ["none", 1],
    ]);
    expect(play(Array(30).fill(DAY))).toEqual(once);
  });
});

describe("rest", () => {
  test("D7 two who take the same night move the clock 8 hours, and a second night moves it again", () => {
    const world = alphaWorld([hero("Kai", 3, {}, { health: { value: 2 } }), hero("Rin", 1)]);
    night(world, "Kai");
    night(world, "Rin");
    expect([world.snapshot.clock.now, health(world, "Kai")]).toEqual([8 * HOUR, 15]);
    night(world, "Kai");
    expect(world.snapshot.clock.now).toBe(16 * HOUR);
  });

  test("D7 in a fight meets an objection", () => {
    const world = alphaWorld([hero("Kai", 3)]);
    world.startFight(["Kai"]);
    expect(() => night(world, "Kai")).toThrow("Notice.RestInFight");
  });

  test("V5 V6 voided, puts hunger and sleeplessness back as they were", () => {
    const world = alphaWorld([hero("Kai", 3, { noFood: true })]);
    world.advance(4 * DAY - 6 * HOUR);
    world.edit("Kai", [set("system.marks.noSleep", true)]);
    world.advance(HOUR);
    const before = world.character("Kai").system;
    const rest = night(world, "Kai");
    expect(counters(world)).toMatchObject({ lostR: 1, awake: 0 });
    world.void(rest);
    expect(world.character("Kai").system).toEqual(before);
  });

  test("D7 does nothing for one whom an undo leaves at 0 PV before it", () => {
    const world = alphaWorld([hero("Kai", 2, {}, { health: { value: 3 } })]);
    const [healed] = [5, -6].map((amount) => world.apply("Kai", [adjust("health", amount)]));
    night(world, "Kai");
    world.undo(healed);
    expect([health(world, "Kai"), statuses(world, "Kai")]).toEqual([0, ["defeated"]]);
  });
});

test("V3 a fall of 39 m deals 3d less A", () => {
  const world = alphaWorld([alphaCharacter("hero", "Kai", { H: 4, R: 3, A: 2 })]);
  world.dice.push(6, 2, 3);
  expect(world.run(takeFall(world.snapshot, "Kai", 39)).outcome).toMatchObject({ fa: 11, damage: 9 });
  expect(health(world, "Kai")).toBe(6);
});

test("C6 undoing an award that was spent creates no PE, and leaves no point unpaid", () => {
  const world = alphaWorld([hero("Kai", 1, {}, { pe: 4 })]);
  const award = world.apply("Kai", awardChanges(7));
  world.apply("Kai", purchaseChanges(world.snapshot, "Kai"));
  expect(world.character("Kai").system).toMatchObject({ pe: 1, earned: 1 });
  world.undo(award);
  expect(world.character("Kai").system).toMatchObject({ pe: 4, earned: 0 });
});
