/** How long things last and in what order time passes, in both games. */
import { describe, expect, test } from "vitest";
import { addEffect, adjust, setStatus } from "#engine/change.ts";
import { lastingFor } from "#engine/lasting.ts";
import { playAction } from "#engine/action/play.ts";
import { powerAction } from "#engine/action/power.ts";
import { beginUpkeep, maintain, upkeepsOf } from "#age/magic/rules/upkeep.ts";
import { restObjection } from "#age/rest/rules/take-rest.ts";
import { act } from "#age/turns/rules/take-action.ts";
import { takeRest as alphaRest } from "#alpha/rest/rules/take-rest.ts";
import { ageRest } from "../support/actions.js";
import { ageCharacter, ageWorld, alphaCharacter, alphaWorld, health, item, mana, statuses } from "../support/memory.js";

const turns = (amount) => ({ type: "turns", amount: String(amount) });
const power = (verb, until, cost = []) => ({ when: { type: "use" }, cost, do: [verb], to: { type: "targets" }, until });
const BLIND = { type: "condition", status: "blind" };
const POISON = { type: "damage", amount: "1", each: "turn" };
const PAID_EACH_TURN = [{ type: "mana", amount: "1", each: "turn" }];

const GAMES = [
  {
    id: "AGE",
    make: (name, system, rules) =>
      ageCharacter("hero", name, {}, { system, items: [item("age-talent", "P", { rules })] }),
    worldOf: ageWorld,
    sleep: (world, who) => ageRest(world.snapshot, [who], { kind: "total", advance: true }, world.nextId()),
  },
  {
    id: "3D&T",
    make: (name, system, rules) =>
      alphaCharacter("hero", name, { R: 2 }, { system, items: [item("alpha-advantage", "P", { rules })] }),
    worldOf: alphaWorld,
    sleep: (world, who) => alphaRest(world.snapshot, [who], { hours: 8, id: world.nextId(), advance: true }),
  },
];

const ORDER = ["a", "b", "c"];

/** Three heroes who hold the same rules. */
function tableOf({ make, worldOf }, rules, max = 30) {
  const pools = { health: { override: max }, mana: { override: 20 } };
  const world = worldOf(ORDER.map((name) => make(name, pools, rules)));
  const use = (who, ...targets) =>
    playAction(world, powerAction(world.game), who, { power: "P:0", targets }, "narrator");
  const pass = (count) => {
    for (let turn = 0; turn < count; turn++) world.nextTurn();
  };
  /** Whose turns, from this one on, are played with someone blind. */
  const blindTurns = (who) => {
    let seen = "";
    for (; statuses(world, who).includes("blind") && seen.length < 20; world.nextTurn()) seen += world.current();
    return seen;
  };
  return { world, use, pass, blindTurns };
}

describe.each(GAMES)("$id", (game) => {
  test.each([
    [0, 1, "abc"],
    [1, 1, "bca"],
    [2, 1, "cab"],
    [2, 2, "cabcab"],
  ])("K12 begun in turn %i, what lasts %i rounds covers the turns %s, whoever bears it", (at, rounds, covered) => {
    for (const bearer of ORDER) {
      const { world, use, pass, blindTurns } = tableOf(game, [power(BLIND, turns(rounds))]);
      world.startFight(ORDER);
      pass(at);
      use(ORDER[at], bearer);
      expect(blindTurns(bearer)).toBe(covered);
    }
  });

  test.each([
    ["b", "leave", "ca"],
    ["b", "remove", "ca"],
  ])("K12 it ends at the same point if its user %s goes (%s)", (user, how, covered) => {
    const { world, use, pass, blindTurns } = tableOf(game, [power(BLIND, turns(1))]);
    const fight = world.startFight(ORDER);
    pass(1);
    use(user, "a");
    if (how === "leave") world.leave(fight, user);
    else world.remove(user);
    expect(blindTurns("a")).toBe(covered);
  });

  test("K12 begun after the tracker went back over the top of a round, it lasts no longer", () => {
    const { world, use, pass, blindTurns } = tableOf(game, [power(BLIND, turns(1))]);
    world.startFight(ORDER);
    pass(3);
    world.previousTurn();
    use("c", "a");
    expect(blindTurns("a")).toBe("cab");
  });

  test("K12 what began before the fight, or in another, counts from the top of the round", () => {
    const { world, use, pass, blindTurns } = tableOf(game, [power(BLIND, turns(2))]);
    world.startFight(ORDER);
    pass(2);
    use("c", "a");
    world.endFight();
    use("c", "b");
    world.startFight(ORDER);
    expect([blindTurns("a"), statuses(world, "b")]).toEqual(["abcabc", []]);
  });

  test("K12 a poison acts once for each of its turns, wherever it began and whatever the clock does", () => {
    for (const at of [0, 1, 2]) {
      for (const jumps of [false, true]) {
        const { world, use, pass } = tableOf(game, [power(POISON, turns(3))]);
        world.startFight(ORDER);
        pass(at);
        use(ORDER[at], ...ORDER);
        if (jumps) world.advance(3600);
        pass(15);
        expect(ORDER.map((who) => health(world, who))).toEqual([27, 27, 27]);
      }
    }
  });

  test("K12 what lasts until the fight ends, begun outside one, ends in ten minutes, on a rest or with the next fight", () => {
    const begun = () => {
      const table = tableOf(game, [power(BLIND, { type: "fight" })]);
      table.use("a", "a");
      table.world.advance(599);
      return table.world;
    };
    const [waits, rests, fights] = [begun(), begun(), begun()];
    expect(statuses(waits, "a")).toEqual(["blind"]);
    waits.advance(1);
    rests.commit({ ...rests.ask(game.sleep(rests, "a")), clock: undefined });
    fights.startFight(ORDER);
    fights.advance(3600);
    expect([waits, rests, fights].map((world) => statuses(world, "a"))).toEqual([[], [], ["blind"]]);
    fights.endFight();
    expect(statuses(fights, "a")).toEqual([]);
  });

  test("a poison of 300 turns does 300 when the clock jumps", () => {
    const { world, use } = tableOf(game, [power(POISON, turns(300))], 400);
    use("a", "b");
    world.advance(86_400);
    expect(health(world, "b")).toBe(100);
  });

  test.each([
    [1, 29],
    [2, 0],
  ])("a poison of %i and a regeneration of 1 act turn by turn when the clock jumps", (amount, left) => {
    const { world } = tableOf(game, []);
    const eachTurn = (type, size) => {
      const rules = [{ when: { type: "turnStart" }, do: [{ type, amount: String(size) }] }];
      return addEffect({ name: type, flags: { ...lastingFor(world.snapshot, "a", 50, "turn"), rules } });
    };
    world.apply("a", [eachTurn("heal", 1), eachTurn("damage", amount)]);
    world.advance(86_400);
    expect(health(world, "a")).toBe(left);
  });

  test.each([
    ["until the fight ends", power(POISON, { type: "fight" }), (turn) => 600 / turn],
    ["while it is paid for", power(POISON, { type: "kept" }, PAID_EACH_TURN), () => 1],
  ])("what acts each turn %s stops there, however far the clock jumps", (_name, rule, turnsOf) => {
    for (const [user, bearer] of ["ab", "ba", "aa"]) {
      const { world, use } = tableOf(game, [rule], 400);
      use(user, bearer);
      world.advance(86_400);
      expect(400 - health(world, bearer)).toBe(turnsOf(world.snapshot.clock.turnSeconds));
    }
  });

  test("a poison runs its course before a rest heals, also if the clock moves only later", () => {
    for (const later of [false, true]) {
      const { world, use } = tableOf(game, [power(POISON, turns(8))]);
      use("a", "b");
      const rest = world.ask(game.sleep(world, "b"));
      world.commit(later ? { ...rest, clock: undefined } : rest);
      if (later) world.advance(rest.clock);
      expect([health(world, "b"), world.character("b").effects, world.triggered[0].uses[0].times]).toEqual([30, [], 8]);
    }
  });

  test("whoever a poison fells during a rest gets nothing from it", () => {
    const { world, use } = tableOf(game, [power(POISON, turns(40))]);
    use("a", "b");
    world.run(game.sleep(world, "b"));
    expect(health(world, "b")).toBe(0);
  });

  test("turns that pass with no narrator are played on their return, once each", () => {
    const regenerates = { when: { type: "turnStart" }, do: [{ type: "heal", amount: "1" }] };
    const { world, use, pass } = tableOf(game, [power(BLIND, { type: "kept" }, PAID_EACH_TURN), regenerates]);
    world.startFight(ORDER);
    for (const who of ORDER) world.apply(who, [adjust("health", -10)]);
    use("a", "c");
    world.tracker.withoutNarrator(() => {
      pass(4);
      use("b", "a");
    });
    world.tracker.withoutNarrator(() => {});
    // The turns were b, c, a, b. What b began in the last of them is not paid for twice.
    expect(ORDER.map((who) => health(world, who))).toEqual([21, 22, 21]);
    expect(ORDER.map((who) => mana(world, who))).toEqual([18, 19, 20]);
  });
});

test("H9 a poison that runs through a short rest allows no second one", () => {
  const { world, use } = tableOf(GAMES[0], [power(POISON, turns(8))]);
  use("a", "b");
  world.advance(15);
  world.run(ageRest(world.snapshot, ["b"], { kind: "short", healer: "a", advance: true }, "rest"));
  expect(restObjection(world.snapshot, "b", "short")?.key).toBe("Age.Rest.Refused.repeated");
});

test("K6 M5 a turn that is played late takes nothing from what was done in it", () => {
  const { world, pass } = tableOf(GAMES[0], []);
  world.startFight(ORDER);
  for (const who of ["b", "c"]) world.apply(who, [beginUpkeep(`${who}'s`, "Spell")]);
  world.tracker.withoutNarrator(() => {
    pass(1);
    world.run(maintain(world.snapshot, "b", "b's"));
    world.run(act(world.snapshot, "b", "defend"));
    pass(2);
  });
  expect(["b", "c"].map((who) => upkeepsOf(world.character(who)).length)).toEqual([1, 0]);
  expect(statuses(world, "b")).toEqual(["defending"]);
  pass(1);
  expect(statuses(world, "b")).toEqual([]);
});

test("K12 a fury that runs out in a jump of the clock leaves what remains of its hour of exhaustion", () => {
  const after = (minutes) => {
    const { world } = tableOf(GAMES[1], []);
    world.apply("a", [setStatus("furious", true, { flags: { until: "fight" } })]);
    world.advance(minutes * 60);
    return statuses(world, "a");
  };
  expect([9, 10, 69, 70].map(after)).toEqual([["furious"], ["exhausted"], ["exhausted"], []]);
});

test("K12 H3 whoever starts dying last in a round has a whole round", () => {
  const { world, pass } = tableOf(GAMES[0], []);
  world.startFight(ORDER);
  pass(2);
  world.apply("a", [adjust("health", -30), setStatus("dying", true)]);
  const left = () => world.character("a").system.countdown.left;
  pass(2);
  expect(left()).toBe(15);
  pass(1);
  expect(left()).toBe(0);
});
