/** The compendium's own entries against the order of a round, the clock and a rest. */
import { expect, test } from "vitest";
import { resist } from "#age/magic/rules/cast.ts";
import { strikeApplications } from "#age/attack/rules/strike-landing.ts";
import { restObjection } from "#age/rest/rules/take-rest.ts";
import { duel } from "../alpha/powers-support.js";
import { ageCast, ageRest } from "../support/actions.js";
import { ageCharacter, ageWorld, health, statuses } from "../support/memory.js";
import { applying, catalogue } from "../support/packs.js";

const { items } = catalogue("age");

/** Ana knows a spell, and `cast` lands it on Rex, who fails to resist. Both have 30 Saúde. */
function caster(spell) {
  const system = { health: { override: 30 }, mana: { override: 30 } };
  const world = ageWorld([
    ageCharacter("hero", "Ana", { magic: 2 }, { system, items: items(spell) }),
    ageCharacter("hero", "Rex", {}, { system }),
  ]);
  const cast = () => {
    const by = { who: "Ana", key: "casting" };
    world.dice = [6, 5, 4];
    const { outcome } = world.run(ageCast(world.snapshot, by, { spell, targets: [{ who: "Rex" }] }));
    world.dice = [1, 2, 3];
    applying(world, strikeApplications(world.snapshot, world.run(resist(world.snapshot, outcome, 0)).outcome, by));
  };
  return { world, cast };
}

/** For each of Rex's next turns, whether he has a status in it. */
const inHisTurns = (world, status, count) =>
  Array.from({ length: count }, () => {
    do world.nextTurn();
    while (world.current() !== "Rex");
    return statuses(world, "Rex").includes(status);
  });

test("K12 Luz do Meio-Dia cast last in the round blinds for one turn, though the tracker goes back and forth", () => {
  const { world, cast } = caster("Luz do Meio-Dia");
  world.startFight(["Rex", "Ana"]);
  world.nextTurn();
  cast();
  world.nextTurn();
  world.previousTurn();
  expect(inHisTurns(world, "blind", 2)).toEqual([true, false]);
});

test("K12 a Paralisia of 2 turns costs a faster foe both", () => {
  const d = duel("Paralisia");
  d.world.startFight(["Rex", "Ana"]);
  d.world.nextTurn();
  d.hit([5, 1], { power: "Paralisia", cost: 2 }, [3]);
  expect(inHisTurns(d.world, "paralysed", 3)).toEqual([true, true, false]);
});

test("K12 Fúria gained outside a fight ends after ten minutes", () => {
  const d = duel("Fúria");
  d.suffer([5, 1], {}, [3]);
  const isFurious = (seconds) => (d.world.advance(seconds), d.statuses().includes("furious"));
  expect([599, 1].map(isFurious)).toEqual([true, false]);
});

test.each([false, true])("H9 H11 a rest comes after Peçonha has run its course (cast in a fight: %s)", (inFight) => {
  const poisoned = (kind) => {
    const { world, cast } = caster("Peçonha");
    if (inFight) world.startFight(["Ana", "Rex"]);
    cast();
    if (inFight) {
      world.nextTurn();
      world.endFight();
    } else world.advance(15);
    // A success, with 3 on the stunt die.
    world.dice = [6, 5, 3];
    world.run(ageRest(world.snapshot, ["Rex"], { kind, healer: "Ana", advance: true }, "rest"));
    return world;
  };
  const [total, short] = [poisoned("total"), poisoned("short")];
  expect([health(total, "Rex"), statuses(total, "Rex"), health(short, "Rex")]).toEqual([30, [], 30 - 8 + 3]);
  expect(restObjection(short.snapshot, "Rex", "short")?.key).toBe("Age.Rest.Refused.repeated");
});
