import { describe, expect, it } from "vitest";
import { AGE_CHALLENGES } from "#age/challenge/rules/race.ts";
import { ALPHA_CHALLENGES } from "#alpha/challenge/rules/challenge.ts";
import { waitsOf } from "#engine/action/action.ts";
import { challengeAction } from "#engine/challenge/action.ts";
import { endingOf, scoresOf } from "#engine/challenge/challenge.ts";
import { challengeOdds } from "#engine/challenge/odds.ts";
import { setStatus } from "#engine/change.ts";
import { run } from "#engine/procedure.ts";
import { ageCharacter, ageWorld, alphaCharacter, alphaWorld } from "../support/memory.js";

function start(rules, world, given, ...sides) {
  const challenge = { goal: 3, failures: 3, rounds: 10, lead: 0, ...given };
  const action = challengeAction(rules, challenge);
  const origin = { who: "", key: "" };
  const waitFor = (who) => waitsOf(action, table.run).find((wait) => wait.who === who);
  const table = {
    run: { sides, out: [], attempts: [] },
    waits: () => waitsOf(action, table.run).map(({ who }) => who),
    counts: () => scoresOf(challenge, table.run).map(({ count }) => count),
    ending: () => endingOf(challenge, table.run),
    odds: () => challengeOdds(rules, challenge, world.snapshot, table.run),
    options: (who) => action.steps.attempt.options(world.snapshot, origin, table.run, waitFor(who).at),
    roll(who, option, ...dice) {
      const step = action.steps.attempt.take(world.snapshot, origin, table.run, waitFor(who).at, { option });
      table.run = run(step, () => dice).outcome;
    },
  };
  return table;
}

function expectOdds(odds, expected) {
  for (const ending of ["won", "lost", "drawn"]) expect(odds[ending], ending).toBeCloseTo(expected[ending] ?? 0, 12);
}

describe("A11: a race in AGE", () => {
  const tests = ["constitution", "dexterity"].map((attribute) => ({ type: "test", attribute, target: 11 }));
  const world = () =>
    ageWorld([
      ageCharacter("hero", "Iara", { dexterity: 3, constitution: 1 }),
      ageCharacter("hero", "Bento", { dexterity: 0, constitution: 2 }),
      ageCharacter("npc", "Ladrão", { dexterity: 1, constitution: 0 }),
    ]);
  const race = (given, memory = world()) =>
    start(AGE_CHALLENGES, memory, { tests, goal: 10, ...given }, ["Iara", "Bento"], ["Ladrão"]);

  it("adds the stunt die of a success, takes turns, and ends only with its round", () => {
    const table = race({ lead: 2 });
    expect([table.counts(), table.waits()]).toEqual([
      [0, 2],
      ["Iara", "Ladrão"],
    ]);
    table.roll("Iara", "1", 1, 1, 6);
    expect([table.counts(), table.waits()]).toEqual([[6, 2], ["Ladrão"]]);
    table.roll("Ladrão", "1", 3, 3, 4);
    table.roll("Bento", "0", 3, 2, 4);
    expect([table.counts(), table.ending()]).toEqual([[10, 6], null]);
    table.roll("Ladrão", "1", 4, 4, 5);
    expect([table.counts(), table.ending(), table.waits()]).toEqual([[10, 11], "lost", []]);
  });

  it("uses the attribute that was picked, and goes on after a critical failure", () => {
    const table = race();
    table.roll("Iara", "0", 1, 2, 6);
    table.roll("Ladrão", "0", 1, 1, 1);
    expect([table.counts(), table.waits()]).toEqual([
      [0, 0],
      ["Bento", "Ladrão"],
    ]);
  });

  it("has the odds that come from going through all the dice", () => {
    const faces = [1, 2, 3, 4, 5, 6];
    const gains = (bonus) => {
      const ways = Array(7).fill(0);
      for (const a of faces) for (const b of faces) for (const c of faces) ways[a + b + c + bonus >= 11 ? c : 0]++;
      return ways.map((count) => count / 216);
    };
    const expected = { won: 0, lost: 0, drawn: 0 };
    const play = (round, ours, theirs, chance) => {
      if (round === 3 || Math.max(ours, theirs) >= 10)
        return (expected[["lost", "drawn", "won"][Math.sign(ours - theirs) + 1]] += chance);
      const rival = gains(1);
      gains(round % 2 ? 2 : 3).forEach((p, a) =>
        rival.forEach((q, b) => play(round + 1, ours + a, theirs + b, chance * p * q)),
      );
    };
    play(0, 0, 2, 1);
    expectOdds(race({ lead: 2, rounds: 3 }).odds(), expected);
  });

  it("lets one who cannot act only lose the turn, and passes over one who is left out", () => {
    const memory = world();
    memory.apply("Iara", [setStatus("unconscious", true)]);
    const table = race({}, memory);
    expect(table.options("Iara")).toEqual([{ id: "pass" }]);
    expect(() => table.roll("Iara", "1", 6, 6, 6)).toThrow("Notice.Outdated");
    table.run.out = ["Iara"];
    expect(table.waits()).toEqual(["Bento", "Ladrão"]);
    expect(() => table.roll("Bento", "pass")).toThrow("Notice.Outdated");
    table.run.out = ["Ladrão"];
    expect(table.ending()).toBe("won");
  });
});

describe("T5: tasks and races in 3D&T", () => {
  const tests = ["H", "R"].map((characteristic) => ({ type: "test", characteristic, modifier: 0 }));
  const world = alphaWorld([
    alphaCharacter("hero", "Luna", { H: 2, R: 1 }),
    alphaCharacter("hero", "Tato", { H: 1, R: 3 }),
    alphaCharacter("hero", "Zeca", { H: 9, R: 1 }),
  ]);
  const play = (given, ...sides) => start(ALPHA_CHALLENGES, world, { tests, ...given }, ...sides);

  it("wins a task by three successes before three failures", () => {
    const table = play({}, ["Luna"]);
    // p³ (1 + 3q + 6q²), with p = 1/3.
    expectOdds(table.odds(), { won: 17 / 81, lost: 64 / 81 });
    for (const die of [2, 3, 1, 6]) table.roll("Luna", "0", die);
    expectOdds(table.odds(), { won: 1 / 3, lost: 2 / 3 });
    table.roll("Luna", "1", 2);
    expect(table.ending()).toBe("lost");
  });

  it("supposes each member's best test in turn, and that a 6 fails", () => {
    const table = play({ failures: 1 }, ["Luna", "Tato", "Zeca"]);
    expectOdds(table.odds(), { won: 5 / 36, lost: 31 / 36 });
    table.roll("Luna", "0", 1);
    expect(table.options("Tato").map(({ id }) => id)).toEqual(["1", "0"]);
    expectOdds(table.odds(), { won: 5 / 12, lost: 7 / 12 });
  });

  it("offers no hard skill to the untrained", () => {
    const hard = { type: "skill", skill: "Crime", difficulty: "hard" };
    expect(play({ tests: [hard, tests[0]] }, ["Luna"]).options("Luna")).toMatchObject([{ id: "1" }]);
  });

  it("gives a race to whoever is ahead after its last round, and draws equal counts", () => {
    const table = play({ rounds: 1 }, ["Tato"], ["Luna"]);
    expectOdds(table.odds(), { won: 1 / 3, lost: 1 / 6, drawn: 1 / 2 });
    table.roll("Luna", "0", 1);
    expectOdds(table.odds(), { lost: 1 / 2, drawn: 1 / 2 });
    table.roll("Tato", "1", 3);
    expect(table.ending()).toBe("drawn");
    expectOdds(play({ rounds: 1, lead: -1 }, ["Tato"], ["Luna"]).odds(), { won: 5 / 6, drawn: 1 / 6 });
  });
});
