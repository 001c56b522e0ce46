import { expect, test } from "vitest";
import {
  attemptAt,
  judgeAttempt,
  lift,
  liftableOn,
  progressAfter,
  sufferHazard,
  sufferSetback,
} from "#age/advanced/rules/attempt.ts";
import { setStatus } from "#engine/change.ts";
import { ageCharacter, ageWorld, health, item, statuses } from "../support/memory.js";
import { takeTest } from "#age/test/rules/held-test.ts";

const CLIMB = {
  attribute: "strength",
  target: 11,
  level: 4,
  limit: { type: "attempts", attempts: 9 },
  participants: ["Bento"],
};

/** Força 3, RD 2 and Saúde 25. */
const climber = () =>
  ageWorld([
    ageCharacter(
      "hero",
      "Bento",
      { strength: 3, constitution: 3 },
      { items: [item("age-armor", "Couro", { reduction: 2, equipped: true })] },
    ),
  ]);

function attempt(world, dice, plan = CLIMB, made = []) {
  world.dice.push(...dice);
  const { outcome } = world.run(takeTest(world.snapshot, "Bento", attemptAt(plan, plan, made)));
  return { who: "Bento", record: judgeAttempt(plan, outcome, world.snapshot.settings), hazard: null };
}

const suffer = (world, id, condition) =>
  world.apply("Bento", sufferSetback(world.snapshot, "Bento", { test: "climb", attempt: id }, condition).changes);

test.each(["012", "021", "102", "120", "201", "210"])(
  "A5 A6 a condition gained, lifted and gained again is gone after undoing in the order %s",
  (order) => {
    const world = climber();
    const receipts = [
      suffer(world, "a", "prone"),
      world.apply("Bento", lift(liftableOn(world.snapshot, ["Bento"], "climb")[0], "b").changes),
      suffer(world, "c", "prone"),
    ];
    for (const index of order) world.undo(receipts[index]);
    expect(statuses(world, "Bento")).toEqual([]);
  },
);

test("A5 lifting Morrendo leaves someone stable, and defeat cannot be lifted", () => {
  const world = climber();
  world.startFight(["Bento"]);
  world.edit("Bento", [setStatus("dying", true)]);
  const found = liftableOn(world.snapshot, ["Bento"], "climb");
  expect(found.map(({ effect }) => effect.statuses)).toEqual([["dying"]]);
  world.apply("Bento", lift(found[0], "a").changes);
  expect(statuses(world, "Bento")).toEqual(["defeated", "stable"]);
});

test("A1 a changed NA leaves past attempts as they were judged", () => {
  const world = climber();
  const made = [attempt(world, [1, 2, 3]), attempt(world, [2, 3, 4])];
  for (const target of [7, 21])
    expect(progressAfter({ ...CLIMB, target }, made)).toMatchObject({ count: 4, ending: null });
});

test("A3 A8 a damage limit waits for the damage, and counts what got through", () => {
  const world = climber();
  const plan = { ...CLIMB, dangerous: true, limit: { type: "damage", damage: 8 } };
  const failed = attempt(world, [1, 2, 3], plan);
  expect(() => attempt(world, [], plan, [failed])).toThrow("Age.Advanced.Refused.damage");
  world.dice.push(5, 5);
  const hazard = world.run(sufferHazard(world.snapshot, failed, "a", false)).outcome;
  expect([health(world, "Bento"), progressAfter(plan, [{ ...failed, hazard }]).ending]).toEqual([17, "limit"]);
});

test.each(["dead", "defeated", "unconscious"])("someone %s makes an attempt only past an objection", (status) => {
  const world = climber();
  world.edit("Bento", [setStatus(status, true)]);
  expect(() => attempt(world, [])).toThrow(`Age.Harm.CannotAct.${status}`);
  world.overrules = true;
  expect(attempt(world, [2, 3, 4]).record.outcome.gained).toBe(4);
});
