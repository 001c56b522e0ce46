/** Webs, gullets, diseases and the conditions that powers bring, in both games. */
import { describe, expect, test } from "vitest";
import { strikeApplications } from "#age/attack/rules/strike-landing.ts";
import { adjust, setStatus } from "#engine/change.ts";
import { faultsOf } from "#engine/powers/read.ts";
import { ageAttack, ageCast, alphaAttack } from "../support/actions.js";
import { ageCharacter, ageWorld, alphaCharacter, alphaWorld, health, item, statuses } from "../support/memory.js";
import { nextRounds, use } from "../support/packs.js";

const DAY = 86_400;
const onUse = (verbs, until, more) => ({
  when: { type: "use" },
  do: verbs,
  to: { type: "targets" },
  until: typeof until === "string" ? { type: until } : until,
  ...more,
});
const condition = (status) => ({ type: "condition", status });

const ALPHA = {
  name: "3D&T",
  world(rule, theirs = []) {
    const stats = { F: 3, H: 2, R: 3, A: 3 };
    const holding = (rules) => ({ items: [item("alpha-advantage", "Poder", { rules })] });
    const system = { dodge: { order: "never" } };
    return alphaWorld([
      alphaCharacter("npc", "Ana", stats, { ...holding([rule]), system }),
      alphaCharacter("npc", "Rex", stats, { ...holding(theirs), system }),
    ]);
  },
  held: "defenceless",
  passes: [3],
  fails: [4],
  value: "F",
  valueOf: (world) => world.character("Rex").numbers.stats.F,
  miss(world, who, target) {
    world.dice.push(1, 6);
    world.run(alphaAttack(world.snapshot, who, { targets: [target], bonus: -20 }));
  },
};

const AGE = {
  name: "AGE",
  world(rule, theirs = []) {
    const stats = { strength: 3, constitution: 2, dexterity: 2 };
    const holding = (rules) => ({ items: [item("age-talent", "Poder", { rules }), item("age-weapon", "Faca")] });
    return ageWorld([
      ageCharacter("npc", "Ana", stats, holding([rule])),
      ageCharacter("npc", "Rex", stats, holding(theirs)),
    ]);
  },
  held: "restrained",
  passes: [5, 4, 2],
  fails: [4, 3, 2],
  value: "strength",
  valueOf: (world) => world.character("Rex").numbers.attributes.strength,
  miss(world, who, target) {
    world.dice.push(1, 2, 1);
    world.run(ageAttack(world.snapshot, who, { weapon: "Faca", targets: [{ who: target }] }));
  },
};

const cast = (world, dice = []) => (use(world, "Ana", "Poder", { targets: ["Rex"], dice }), world);
const lastReceipt = (world) => world.play.receiptsOf("Rex").at(-1);

describe.each([ALPHA, AGE])("in $name", (game) => {
  const web = (...more) => game.world(onUse([condition(game.held), { type: "escape" }, ...more], "lifted"));
  const sapping = (course, theirs) => game.world(onUse([{ type: "sap", which: [game.value], course }]), theirs);
  const after = (world, seconds) => (world.advance(seconds), game.valueOf(world));

  test("a web holds until a test is passed, one each turn, and the escape can be undone", () => {
    const world = web();
    world.startFight(["Ana", "Rex"]);
    cast(world, game.fails).nextTurn();
    expect(statuses(world, "Rex")).toEqual([game.held]);
    world.dice.push(...game.passes);
    nextRounds(world, 1);
    expect([statuses(world, "Rex"), world.dice]).toEqual([[], []]);
    expect(world.triggered.map(({ uses }) => uses[0].targets[0].resistance.verdict)).toEqual([
      "Rule.Escape.held",
      "Rule.Escape.free",
    ]);
    world.undo(world.play.receiptsOf("Rex")[0]);
    expect(statuses(world, "Rex")).toEqual([]);
  });

  test("in an hour that passes at once, a gullet harms only in the turns before the escape", () => {
    const world = cast(web({ type: "damage", amount: "2", each: "turn" }));
    const before = health(world, "Rex");
    world.dice.push(...game.fails, ...game.fails, ...game.passes);
    world.advance(3600);
    expect([before - health(world, "Rex"), statuses(world, "Rex")]).toEqual([4, []]);
  });

  test("whoever is immune to a web has nothing to escape from", () => {
    const immune = [{ when: { type: "always" }, do: [{ type: "immune", status: game.held }] }];
    const world = cast(game.world(onUse([condition(game.held), { type: "escape" }], "lifted"), immune));
    expect(world.character("Rex").effects).toEqual([]);
  });

  test("a gullet opens at one blow of 5, and not at two of 4", () => {
    const world = cast(game.world(onUse([condition(game.held)], { type: "keptOrHurt", damage: 5 })));
    world.apply("Ana", [adjust("health", -4)]);
    world.apply("Ana", [adjust("health", -4)]);
    expect(statuses(world, "Rex")).toEqual([game.held]);
    const blow = world.apply("Ana", [adjust("health", -5)]);
    expect(statuses(world, "Rex")).toEqual([]);
    world.undo(blow);
    expect(statuses(world, "Rex")).toEqual([game.held]);
  });

  test("a disease takes a point each whole day, and a day that is lived twice counts once", () => {
    const world = cast(sapping("worsens"));
    expect([DAY - 1, 1, -DAY, DAY, DAY / 2, DAY / 2].map((seconds) => after(world, seconds))).toEqual([
      3, 2, 2, 2, 2, 1,
    ]);
    expect(statuses(world, "Rex")).toEqual(["diseased"]);
  });

  test("a disease is not caught twice, is cured whole, and is undone after days", () => {
    const world = cast(sapping("worsens"));
    const caught = lastReceipt(world);
    world.advance(DAY);
    expect([after(cast(world), DAY), world.character("Rex").effects.length]).toEqual([1, 1]);
    const again = lastReceipt(world);
    const cure = world.apply("Rex", [setStatus("diseased", false)]);
    expect(game.valueOf(world)).toBe(3);
    world.undo(cure);
    expect(game.valueOf(world)).toBe(1);
    // The second bite, a day later, would have brought it by itself.
    world.undo(caught);
    expect(game.valueOf(world)).toBe(2);
    world.undo(again);
    expect([game.valueOf(world), statuses(world, "Rex")]).toEqual([3, []]);
  });

  test("lost points add up, and one returns each day", () => {
    const world = cast(cast(cast(sapping("returns"))));
    expect([0, DAY, -DAY, DAY, DAY, 9 * DAY].map((seconds) => after(world, seconds))).toEqual([0, 1, 1, 1, 2, 3]);
    expect(world.character("Rex").effects).toEqual([]);
  });

  test("undoing the first of two losses leaves the second, which stays until it is cured", () => {
    const world = cast(sapping("stays"));
    const first = lastReceipt(world);
    cast(world).undo(first);
    expect(after(world, 30 * DAY)).toBe(2);
  });

  test("whoever is never diseased does not catch one", () => {
    const world = cast(
      sapping("worsens", [{ when: { type: "always" }, do: [{ type: "immune", status: "diseased" }] }]),
    );
    expect(after(world, 2 * DAY)).toBe(3);
  });

  test("the charmed do not attack their charmer, and an attack that misses ends the charm", () => {
    const world = cast(game.world(onUse([condition("charmed")], "keptOrAttacked")));
    expect(() => game.miss(world, "Rex", "Ana")).toThrow("Rule.Refused.charmed");
    world.dice.length = 0;
    game.miss(world, "Ana", "Rex");
    expect(statuses(world, "Rex")).toEqual([]);
  });

  test("the petrified cannot act", () => {
    const world = cast(game.world(onUse([condition("petrified")], "lifted")));
    expect(world.game.canAct(world.character("Rex"))).toBe(false);
  });

  test("a way out with nothing to get out of is refused", () => {
    const { vocabulary } = web().game;
    expect(faultsOf(vocabulary, onUse([{ type: "escape" }], "lifted"), "item")).toMatchObject([
      { key: "Rule.Idle.nothingHolds" },
    ]);
  });
});

describe("AGE", () => {
  test.each([
    ["slowed", 6],
    ["restrained", 0],
  ])("a speed of 12 m, %s, is %i", (status, metres) => {
    expect(cast(AGE.world(onUse([condition(status)], "lifted"))).character("Rex").numbers.speed).toBe(metres);
  });

  test("a spell that is kept up can be escaped from", () => {
    const rules = [onUse([condition("prone"), { type: "escape" }], "kept")];
    const items = [item("age-spell", "Teia", { target: 5, cost: 1, rules })];
    const world = ageWorld([
      ageCharacter("npc", "Ana", { magic: 2 }, { items }),
      ageCharacter("npc", "Rex", { strength: 3 }),
    ]);
    const origin = { who: "Ana", key: "casting" };
    world.dice.push(4, 5, 6);
    const { outcome } = world.run(ageCast(world.snapshot, origin, { spell: "Teia", targets: [{ who: "Rex" }] }));
    world.commit({ outcome: null, changes: strikeApplications(world.snapshot, outcome, origin) });
    expect(statuses(world, "Rex")).toEqual(["prone"]);
    world.dice.push(...AGE.passes);
    world.startFight(["Rex", "Ana"]);
    expect(statuses(world, "Rex")).toEqual([]);
  });
});

describe("3D&T", () => {
  const under = (status, until = "lifted") => cast(ALPHA.world(onUse([condition(status)], until)));

  test("V4 with R3, suffocating takes 1 PV a turn after three turns, and kills", () => {
    const world = under("suffocating");
    expect([30, 10, 20].map((seconds) => (world.advance(seconds), health(world, "Rex")))).toEqual([15, 14, 12]);
    world.advance(3600);
    expect(world.character("Rex").system.death.state).toBe("dead");
  });

  test("suffocating for five turns takes 2 PV, however far the clock jumps", () => {
    const world = under("suffocating", { type: "turns", amount: "5" });
    world.advance(3600);
    expect([health(world, "Rex"), statuses(world, "Rex")]).toEqual([13, []]);
  });

  test("a coma is 0 PV with no death test, which neither healing nor a year ends", () => {
    const world = under("coma");
    world.apply("Rex", [adjust("health", 5)]);
    world.advance(365 * DAY);
    expect([health(world, "Rex"), world.character("Rex").system.death]).toMatchObject([0, { state: "none", owed: [] }]);
    world.apply("Rex", [setStatus("coma", false)]);
    expect([health(world, "Rex"), statuses(world, "Rex")]).toEqual([1, []]);
  });

  test("an undone coma gives back every PV", () => {
    const world = under("coma");
    world.undo(lastReceipt(world));
    expect([health(world, "Rex"), statuses(world, "Rex")]).toEqual([15, []]);
  });

  test("K4 the prone defend with A alone", () => {
    const world = under("prone");
    const { targets } = world.ask(alphaAttack(world.snapshot, "Ana", { targets: ["Rex"] })).outcome;
    expect(targets[0].defence.blows[0].fd.total).toBe(3);
  });
});
