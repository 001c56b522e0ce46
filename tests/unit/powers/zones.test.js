import { describe, expect, test } from "vitest";
import { CAST } from "#age/magic/rules/cast.ts";
import { oddsOf } from "#engine/action/odds.ts";
import { playAction } from "#engine/action/play.ts";
import { powerAction } from "#engine/action/power.ts";
import { endEffect, set } from "#engine/change.ts";
import { covers, crosses } from "#engine/powers/area.ts";
import { faultsOf } from "#engine/powers/read.ts";
import { crossings, zonesOf } from "#engine/powers/zone.ts";
import { ageCharacter, ageWorld, alphaCharacter, alphaWorld, health, item, mana, statuses } from "../support/memory.js";

describe("a shape", () => {
  /** The squares of 1.5 m that it covers, from the middle of the left column. */
  const drawn = (area, direction = 0) =>
    [-2, -1, 0, 1, 2].map((row) =>
      [0, 1, 2, 3].map((column) => (covers(area, direction, { x: column * 1.5, y: row * 1.5 }) ? "#" : ".")).join(""),
    );

  test("covers the spaces whose centres it holds", () => {
    expect(drawn({ metres: 3 })).toEqual(["#...", "##..", "###.", "##..", "#..."]);
    expect(drawn({ shape: "cone", metres: 4.5 })).toEqual(["..#.", ".##.", "####", ".##.", "..#."]);
    expect(drawn({ shape: "line", metres: 3, width: 1.5 })).toEqual(["....", "....", "###.", "....", "...."]);
    expect(drawn({ shape: "line", metres: 6, width: 1.5 }, 45)).toEqual(["....", "....", "#...", ".#..", "..#."]);
    expect([3, 3.1].map((up) => covers({ metres: 3 }, 0, { x: 0, y: 0 }, up))).toEqual([true, false]);
  });

  test("stops at a wall and at its ends, but may start on one", () => {
    const at = (x, y) => ({ x, y });
    const wall = [at(1, 0), at(1, 2)];
    const stopped = [at(2, 1), at(2, 3), at(2, 4), at(0.5, 1)].map((to) => crosses(at(0, 1), to, wall));
    expect(stopped).toEqual([true, true, false, false]);
    expect(crosses(at(1, 1), at(2, 1), wall)).toBe(false);
  });
});

const pools = { health: { override: 50 }, mana: { override: 50 } };
const FIRE = {
  when: { type: "use" },
  do: [
    { type: "damage", amount: "5" },
    { type: "condition", status: "blind" },
  ],
  to: { type: "zone", metres: 3 },
  until: { type: "turns", amount: "3" },
};
const NAMES = ["Ana", "Rex", "Téo"];

const byPower = (worldOf, characterOf, type) => (rule) => {
  const items = [item(type, "Fogo", { rules: [rule] })];
  const world = worldOf(NAMES.map((name) => characterOf("hero", name, {}, { system: pools, items })));
  const lay = (targets) => playAction(world, powerAction(world.game), "Ana", { power: "Fogo:0", targets });
  return { world, lay };
};

function bySpell(rule) {
  const items = [item("age-spell", "Fogo", { cost: 2, target: 5, rules: [rule] })];
  const world = ageWorld(NAMES.map((name) => ageCharacter("hero", name, {}, { system: pools, items })));
  const lay = (targets, resisting = []) => {
    world.dice = [6, 5, 4, ...resisting];
    playAction(world, CAST, "Ana", { spell: "Fogo", targets: targets.map((who) => ({ who })) });
  };
  return { world, lay };
}

function step(world, who, inside) {
  const zones = zonesOf(world.character("Ana"));
  world.apply(who, crossings(world.character(who), inside ? zones : [], inside ? [] : zones));
}
const look = (world, who) => [50 - health(world, who), ...statuses(world, who)];
const turns = (world, count) => Array.from({ length: count }, () => world.nextTurn());

describe.each([
  ["a power of 3D&T", byPower(alphaWorld, alphaCharacter, "alpha-advantage")],
  ["a talent of AGE", byPower(ageWorld, ageCharacter, "age-talent")],
  ["a spell of AGE", bySpell],
])("the zone of %s", (_name, holding) => {
  test("acts as it is laid, on entering and as a turn starts, but once in a turn, and ends whole", () => {
    const { world, lay } = holding(FIRE);
    world.startFight(NAMES);
    lay(["Rex"]);
    expect([look(world, "Rex"), look(world, "Téo")]).toEqual([[5, "blind"], [0]]);
    step(world, "Rex", false);
    expect(look(world, "Rex")).toEqual([5]);
    step(world, "Rex", true);
    expect(look(world, "Rex")).toEqual([5, "blind"]);
    turns(world, 1);
    expect(look(world, "Rex")).toEqual([10, "blind"]);
    step(world, "Rex", false);
    turns(world, 1);
    for (const inside of [true, true, false, true]) step(world, "Téo", inside);
    expect(look(world, "Téo")).toEqual([5, "blind"]);
    turns(world, 12);
    // Téo starts two more turns in it before Ana's fourth.
    expect(NAMES.map((who) => look(world, who))).toEqual([[0], [10], [15]]);
    expect(NAMES.flatMap((who) => world.character(who).effects)).toEqual([]);
  });

  test("that is kept up waits with nobody inside, and takes its effects with it", () => {
    const { world, lay } = holding({ ...FIRE, until: { type: "kept" } });
    world.startFight(NAMES);
    lay([]);
    turns(world, 3);
    step(world, "Rex", true);
    expect(look(world, "Rex")).toEqual([5, "blind"]);
    world.edit("Ana", world.character("Ana").effects.slice(0, 1).map(endEffect));
    expect(NAMES.flatMap((who) => world.character(who).effects)).toEqual([]);
  });
});

test("a zone is paid for each turn, and passes over those of the wrong kind", () => {
  const rule = { ...FIRE, if: [{ type: "kind", kinds: "orc" }], cost: [{ type: "mana", amount: "2", each: "turn" }] };
  const { world, lay } = byPower(alphaWorld, alphaCharacter, "alpha-advantage")({ ...rule, until: { type: "kept" } });
  world.edit("Rex", [set("system.kinds", "orc")]);
  world.startFight(NAMES);
  lay(["Téo"]);
  for (const who of ["Rex", "Téo"]) step(world, who, true);
  turns(world, 3);
  expect([look(world, "Rex"), look(world, "Téo"), mana(world, "Ana")]).toEqual([[10, "blind"], [0], 46]);
});

test("whoever resists a spell's zone is still inside, and tests again", () => {
  const { world, lay } = bySpell({ ...FIRE, resisted: { type: "test", attribute: "dexterity", result: "halves" } });
  world.startFight(NAMES);
  lay(["Rex"], [6, 6, 5]);
  expect(look(world, "Rex")).toEqual([2]);
  world.dice = [1, 2, 3];
  turns(world, 1);
  expect(look(world, "Rex")).toEqual([7, "blind"]);
});

test("an area has no chance of taking hold of someone who is immune to all that it does", () => {
  const rule = { ...FIRE, do: FIRE.do.slice(1), resisted: { type: "test" } };
  const immune = { when: { type: "always" }, do: [{ type: "immune", status: "blind" }] };
  const holder = (name, own) =>
    alphaCharacter("hero", name, { R: 2 }, { items: [item("alpha-advantage", "Fogo", { rules: [own] })] });
  const { game, snapshot } = alphaWorld([holder("Ana", rule), holder("Rex", immune), holder("Téo", rule)]);
  const action = powerAction(game);
  const { plan } = action.plan(snapshot, "Ana", { power: "Fogo:0", targets: ["Rex", "Téo"] });
  const [rex, teo] = [0, 1].map((at) => oddsOf(action, snapshot, "Ana", plan, at).chance);
  expect(rex).toBe(0);
  expect(teo).toBeCloseTo(4 / 6);
});

test.each([
  [{ until: null }, "zoneUntil"],
  [{ do: [{ type: "damage", amount: "1", each: "turn" }] }, "zoneEachTurn"],
  [{ do: [{ type: "attack" }] }, "zoneAttack"],
  [{ cost: [{ type: "mana", amount: "1", each: "target" }] }, "zoneEachTarget"],
])("the editor refuses a zone with %j", (change, key) => {
  const faults = faultsOf(alphaWorld([]).game.vocabulary, { ...FIRE, ...change }, "alpha-advantage");
  expect(faults.map((one) => one.key)).toContain(`Rule.Problem.${key}`);
});
