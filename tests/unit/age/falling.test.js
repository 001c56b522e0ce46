import { describe, expect, test } from "vitest";
import { landBlow, landHealing } from "#age/harm/rules/blow.ts";
import { dyingTest, firstAidTo, isTimeUp, rollLoss, rollTrauma, ruleOnDying } from "#age/harm/rules/dying-test.ts";
import { nextWeek, ruleOnComa, weeklyTest } from "#age/harm/rules/weekly-tests.ts";
import { isWeekDue } from "#age/harm/rules/wounds.ts";
import { adjust, removeItem, set, setStatus } from "#engine/change.ts";
import { ageCharacter, ageWorld, health, item, statuses } from "../support/memory.js";
import { takeTest } from "#age/test/rules/held-test.ts";

const WEEK = 7 * 24 * 3600;

/** Saúde 20. */
const iara = (more) => ageCharacter("hero", "Iara", { constitution: 2, strength: 2, dexterity: 3 }, more);
/** First aid at +5. */
const bento = () =>
  ageCharacter("hero", "Bento", { intelligence: 3 }, { items: [item("age-focus", "Ervas", { role: "healing" })] });

const hit = (world, amount, more, who = "Iara") =>
  world.apply(who, landBlow(world.character(who), { parts: [{ amount }], ...more }).changes);
const heal = (world, amount) => world.apply("Iara", landHealing(world.character("Iara"), amount));
const system = (world) => world.character("Iara").system;
const owed = (world, who = "Iara") => Object.values(world.character(who).system.owed).filter(Boolean);
const itemsOf = (world, type) => world.character("Iara").items.filter((one) => one.type === `age-${type}`);
const decide = (world, { changes }) => world.apply("Iara", changes[0].changes);

function play(world, dice, procedure, ...args) {
  world.dice.push(...dice);
  return world.run(procedure(world.snapshot, ...args));
}

/** Iara falls and fails her dying test, and then rolls a trauma if its die is given. */
function dying(trauma, others = []) {
  const world = ageWorld([iara(), bento(), ...others]);
  const blow = hit(world, 30);
  const tested = play(world, [1, 2, 3], dyingTest, "Iara");
  if (trauma) play(world, [trauma], rollTrauma, "Iara", system(world).fall);
  return { world, blow, tested };
}

describe("H1 falling", () => {
  test("a hero owes a dying test, an extra rolls nothing, and a non-lethal blow leaves either stable", () => {
    const extra = () => ageCharacter("npc", "Capanga", { constitution: 1 }, { system: { extra: true } });
    for (const [who, nonLethal, after, rolls] of [
      ["Iara", false, ["defeated"], ["test"]],
      ["Capanga", false, ["defeated"], []],
      ["Iara", true, ["defeated", "stable"], []],
      ["Capanga", true, ["defeated", "stable"], []],
    ]) {
      const world = ageWorld([iara(), extra()]);
      hit(world, 30, { nonLethal }, who);
      expect([health(world, who), statuses(world, who), owed(world, who)]).toEqual([0, after, rolls]);
    }
  });

  test("a non-lethal blow does not save someone who is already down", () => {
    const world = ageWorld([iara()]);
    hit(world, 30);
    hit(world, 1, { nonLethal: true });
    expect([statuses(world, "Iara"), owed(world)]).toEqual([["defeated"], ["test"]]);
  });

  test("undoing the first of two blows leaves 4 of 10, standing", () => {
    const world = ageWorld([ageCharacter("npc", "Ogro")]);
    const first = hit(world, 7, {}, "Ogro");
    hit(world, 6, {}, "Ogro");
    world.undo(first);
    expect([health(world, "Ogro"), statuses(world, "Ogro"), owed(world, "Ogro")]).toEqual([4, [], []]);
  });

  test("undoing the blow takes back the test, the wound, the trauma and the countdown", () => {
    const { world, blow } = dying(5);
    expect(statuses(world, "Iara")).toEqual(["defeated", "dying", "unconscious"]);
    world.undo(blow);
    expect([health(world, "Iara"), statuses(world, "Iara"), owed(world)]).toEqual([20, [], []]);
    expect([world.character("Iara").items, system(world).countdown.left]).toEqual([[], 0]);
  });

  test("undoing an earlier heal that leaves 0 owes a dying test", () => {
    const world = ageWorld([iara({ system: { health: { value: 5 } } })]);
    const healed = heal(world, 5);
    hit(world, 7);
    world.undo(healed);
    expect([health(world, "Iara"), statuses(world, "Iara"), owed(world)]).toEqual([0, ["defeated"], ["test"]]);
  });

  test("healing does nothing for the dead, but typed Saúde brings them back", () => {
    const world = ageWorld([iara()]);
    world.edit("Iara", [setStatus("dead", true)]);
    heal(world, 5);
    expect([health(world, "Iara"), statuses(world, "Iara")]).toEqual([0, ["dead", "defeated"]]);
    world.edit("Iara", [adjust("health", 5)]);
    expect([health(world, "Iara"), statuses(world, "Iara")]).toEqual([5, []]);
  });
});

test.each([
  [["+defeated"], 0, ["defeated"], ["test"]],
  [["+dying"], 0, ["defeated", "dying"], []],
  [["+defeated", "+stable"], 0, ["defeated", "stable"], []],
  [["+dying", "+stable"], 0, ["defeated", "stable"], []],
  [["+dying", "+dead"], 0, ["dead", "defeated"], []],
  [["+dead", "+dying"], 0, ["defeated", "dying"], []],
  [["+dying", "-dying"], 0, ["defeated", "stable"], []],
  [["+dead", "-dead"], 0, ["defeated", "stable"], []],
  [["+stable", "-stable"], 0, ["defeated"], ["test"]],
  [["+dying", "-defeated"], 1, [], []],
  [["+defeated", "-defeated"], 1, [], []],
])("H12 the chips %j leave Saúde %i and %j", (clicks, left, after, rolls) => {
  const world = ageWorld([iara()]);
  for (const click of clicks) world.edit("Iara", [setStatus(click.slice(1), click[0] === "+")]);
  expect([health(world, "Iara"), statuses(world, "Iara"), owed(world)]).toEqual([left, after, rolls]);
  expect(system(world).countdown.left).toBe(after.includes("dying") ? 120 : 0);
});

describe("someone whom format 1 stored as dead with Saúde left", () => {
  const dead = { id: "dead", name: "", active: true, statuses: ["dead"], changes: [], flags: {} };
  const stored = () => ageWorld([{ ...iara({ system: { health: { value: 12 } } }), effects: [dead] }]);

  test("keeps it as time passes, and has it again when the mark is cleared", () => {
    const world = stored();
    world.advance(WEEK);
    expect([health(world, "Iara"), statuses(world, "Iara")]).toEqual([12, ["dead", "defeated"]]);
    world.edit("Iara", [setStatus("dead", false)]);
    expect([health(world, "Iara"), statuses(world, "Iara")]).toEqual([12, []]);
  });

  test("loses it all to any blow", () => {
    const world = stored();
    hit(world, 1);
    expect([health(world, "Iara"), statuses(world, "Iara"), owed(world)]).toEqual([0, ["dead", "defeated"], []]);
  });
});

describe("H2 H4 H5 H8 the dying test and what follows", () => {
  test.each([
    [[4, 5, 5], "stable", 0, []],
    [[4, 4, 5], "stable", 1, []],
    [[2, 3, 4], "stable", 1, []],
    [[1, 3, 4], "dying", 1, ["trauma"]],
  ])("%j at +2 leaves her %s with %i wounds", (dice, status, wounds, rolls) => {
    const world = ageWorld([iara()]);
    hit(world, 30);
    const { receipts } = play(world, dice, dyingTest, "Iara");
    expect([statuses(world, "Iara"), owed(world)]).toEqual([["defeated", status], rolls]);
    expect([itemsOf(world, "wound").length, receipts[0].locked]).toEqual([wounds, true]);
    expect(() => play(world, dice, dyingTest, "Iara")).toThrow("Age.Dying.NotOwed");
  });

  test("a faint and its wound last until Saúde is full", () => {
    const { world } = dying(6);
    heal(world, 19);
    expect([statuses(world, "Iara"), world.character("Iara").items.length]).toEqual([["unconscious"], 2]);
    heal(world, 1);
    expect([statuses(world, "Iara"), world.character("Iara").items]).toEqual([[], []]);
  });

  test("a trauma stays owed through a rise and a second fall, whose wound hinders something else", () => {
    const { world } = dying();
    heal(world, 1);
    hit(world, 1);
    expect(owed(world).sort()).toEqual(["test", "trauma"]);
    play(world, [2, 3, 4], dyingTest, "Iara");
    expect(itemsOf(world, "wound").map((one) => one.system.scope)).toEqual(["strength", "dexterity"]);
  });

  test("a 6 for permanent damage lowers two attributes, never below 0, and undoing the test restores them", () => {
    const { world, tested } = dying(4);
    expect(owed(world)).toEqual(["loss"]);
    play(world, [6, 3, 3, 5], rollLoss, "Iara", system(world).fall);
    expect(world.character("Iara").numbers.attributes).toMatchObject({ strength: 1, perception: 0 });
    expect(system(world).lost).toMatchObject({ strength: 1, perception: 0 });
    world.undo(tested.receipts[0]);
    expect(system(world).lost.strength).toBe(0);
    expect(world.character("Iara").numbers.attributes).toMatchObject({ strength: 2, perception: 0 });
    expect([statuses(world, "Iara"), owed(world)]).toEqual([["defeated"], ["test"]]);
  });
});

describe("H3 the countdown", () => {
  const left = (world) => system(world).countdown.left;

  test("time that goes back and on again is charged once, and running out kills nobody", () => {
    const { world } = dying();
    for (const seconds of [60, -60, 60]) world.advance(seconds);
    expect(left(world)).toBe(60);
    world.advance(600);
    expect([isTimeUp(world.character("Iara")), statuses(world, "Iara")]).toEqual([true, ["defeated", "dying"]]);
    const killed = decide(world, ruleOnDying(world.character("Iara"), true));
    expect(statuses(world, "Iara")).toEqual(["dead", "defeated"]);
    world.undo(killed);
    expect(isTimeUp(world.character("Iara"))).toBe(true);
  });

  test("it follows her own fight, and not another", () => {
    const { world } = dying();
    const [own, other] = [world.startFight(["Iara"]), world.startFight(["Bento"])];
    for (let round = 0; round < 3; round++) world.nextTurn(other);
    expect(left(world)).toBe(120);
    world.nextTurn(own);
    expect(left(world)).toBe(105);
  });

  test("it and a coma's week arrive in another world with what was left", () => {
    const { world } = dying(2);
    world.advance(30);
    const other = ageWorld([world.character("Iara")], { world: "other", now: 9 * WEEK });
    expect(left(other)).toBe(90);
    other.advance(WEEK - 31);
    expect(isWeekDue(itemsOf(other, "trauma")[0].system)).toBe(false);
    other.advance(1);
    expect(isWeekDue(itemsOf(other, "trauma")[0].system)).toBe(true);
  });

  test("first aid needs 13; a failure is locked, and undoing a success counts the time since", () => {
    const { world } = dying();
    expect(play(world, [1, 2, 4], takeTest, "Bento", firstAidTo("Iara")).receipts[0].locked).toBe(true);
    const aid = play(world, [1, 3, 4], takeTest, "Bento", firstAidTo("Iara"));
    expect(statuses(world, "Iara")).toEqual(["defeated", "stable"]);
    world.advance(15);
    world.undo(aid.receipts[0]);
    expect([statuses(world, "Iara"), left(world)]).toEqual([["defeated", "dying"], 105]);
    expect(() => play(world, [], takeTest, "Iara", firstAidTo("Iara"))).toThrow("Age.Aid.Unable");
  });
});

describe("H6 H7 weekly tests", () => {
  const week = (world, dice) => play(world, dice, takeTest, "Iara", weeklyTest(nextWeek(itemsOf(world, "trauma")[0])));

  function afterWeeks(trauma, weeks) {
    const { world } = dying(trauma);
    decide(world, ruleOnDying(world.character("Iara"), false));
    world.advance(weeks * WEEK);
    return world;
  }

  test("a week is asked for once, however the clock moves", () => {
    const world = afterWeeks(2, 1);
    week(world, [4, 4, 5]);
    for (const seconds of [-WEEK, WEEK]) world.advance(seconds);
    expect(() => week(world, [])).toThrow("Age.Week.NotDue");
  });

  test("three successes in a row wake, and a stunt die of 1 maims even on the last", () => {
    const world = afterWeeks(2, 3);
    for (const dice of [
      [4, 4, 5],
      [4, 4, 5],
      [6, 6, 1],
    ])
      week(world, dice);
    expect([statuses(world, "Iara"), itemsOf(world, "trauma"), owed(world)]).toEqual([
      ["defeated", "stable"],
      [],
      ["loss"],
    ]);
  });

  test.each([
    [true, ["dead", "defeated", "unconscious"], 3],
    [false, ["defeated", "stable", "unconscious"], 0],
  ])("a third failure waits for the narrator, who rules dies: %s", (dies, after, failures) => {
    const world = afterWeeks(2, 4);
    for (let count = 0; count < 3; count++) week(world, [2, 3, 4]);
    expect(statuses(world, "Iara")).toEqual(["defeated", "stable", "unconscious"]);
    const fourth = weeklyTest({ item: itemsOf(world, "trauma")[0].id, kind: "coma", week: 4 });
    expect(() => play(world, [], takeTest, "Iara", fourth)).toThrow("Age.Week.Stale");
    decide(world, ruleOnComa(world.character("Iara"), itemsOf(world, "trauma")[0].id, dies));
    expect([statuses(world, "Iara"), itemsOf(world, "trauma")[0].system.failures]).toEqual([after, failures]);
  });

  test("amnesia ends on the tenth success, or stays after three failures in a row", () => {
    const [cured, lost] = [afterWeeks(3, 10), afterWeeks(3, 3)];
    for (let count = 0; count < 10; count++) week(cured, [5, 5, 5]);
    for (let count = 0; count < 3; count++) week(lost, [5, 5, 4]);
    expect([itemsOf(cured, "trauma"), itemsOf(lost, "trauma")[0].system.permanent]).toEqual([[], true]);
  });

  test("deleting a coma wakes her, and raising her maximum heals no wound", () => {
    const world = afterWeeks(2, 0);
    world.edit("Iara", [removeItem(itemsOf(world, "trauma")[0])]);
    expect(statuses(world, "Iara")).toEqual(["defeated", "stable"]);
    const full = ageWorld([iara({ system: { health: { value: 20 } }, items: [item("age-wound", "Corte")] })]);
    full.edit("Iara", [set("system.attributes.constitution.value", 3)]);
    expect([health(full, "Iara"), itemsOf(full, "wound").length]).toEqual([25, 1]);
  });
});
