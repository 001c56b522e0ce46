import { expect, test } from "vitest";
import { act } from "#age/turns/rules/take-action.ts";
import { purseOf } from "#age/stunts/rules/buy.ts";
import { judged } from "#age/attack/rules/strike.ts";
import { readyTargets, rolledAmount } from "#age/attack/rules/strike-landing.ts";
import { ageTest } from "../support/actions.js";
import { drain, setStatus } from "#engine/change.ts";
import { health, item, statuses } from "../support/memory.js";
import { applyStrike, buy, conjure, faceOff, parts, spell, stunt, swing, weapon } from "./fighters.js";

const SWORD = weapon("Sword", { parts: parts("1d6") });
const BOW = weapon("Bow", { kind: "ranged", range: { normal: 10, maximum: 20 } });
const natural = (amount) => ({ goblin: { system: { reduction: { natural: amount } } } });
const take = (world, action) => world.run(act(world.snapshot, "Iara", action));
const iara = (world) => world.character("Iara");

test("K4 K5 a tie misses and rolls no damage; a hit deals its dice and FOR, less RD", () => {
  const world = faceOff([SWORD], natural(3));
  expect(swing(world, "Sword", [2, 3, 5]).outcome).toMatchObject({ faces: null, targets: [{ hit: false, margin: 0 }] });
  const { outcome } = swing(world, "Sword", [3, 4, 5, 5]);
  expect(rolledAmount(outcome)).toBe(7);
  applyStrike(world, outcome);
  expect(health(world, "Goblin")).toBe(11);
});

test("K5 a printed total stands for attribute and focus, and RD spares only what is not penetrating", () => {
  const none = { damageAttribute: "none" };
  const flame = weapon("Flame", { ...none, parts: [...parts("4"), { formula: "3", penetrating: true }] });
  const club = weapon("Club", { ...none, parts: parts("8"), attack: 9, focus: "Clubs" });
  const world = faceOff([flame, club, item("age-focus", "Clubs")], natural(5));
  const { outcome } = swing(world, "Club", [1, 2, 3]);
  expect(outcome.record.outcome.total).toBe(15);
  applyStrike(world, outcome);
  expect(health(world, "Goblin")).toBe(12);
  applyStrike(world, swing(world, "Flame", [4, 5, 6]).outcome);
  expect(health(world, "Goblin")).toBe(9);
});

test("K6 K8 K9 a prone target and Mirar add, cover raises Defesa, and Mirar lasts one attack", () => {
  const world = faceOff([SWORD], { system: { aim: 2 } });
  world.edit("Goblin", [setStatus("prone", true)]);
  const totalOf = ({ outcome: { record } }) => [record.outcome.total, record.target];
  expect(totalOf(swing(world, "Sword", [1, 2, 3], { cover: "half" }))).toEqual([11, 14]);
  expect(totalOf(swing(world, "Sword", [1, 2, 3]))).toEqual([9, 12]);
  expect(totalOf(swing(world, "Sword", [1, 2, 3], { situation: { prone: false } }))).toEqual([8, 12]);
});

test("K7 each target has its own range and verdict, and one who is deleted holds up nobody", () => {
  const world = faceOff([BOW]);
  const targets = [
    { who: "Goblin", distance: 16 },
    { who: "Other", distance: 4 },
  ];
  expect(swing(world, "Bow", [3, 4, 6, 5], { targets }).outcome.targets).toMatchObject([
    { hit: false, terms: [{ key: "Age.Term.range", value: -2 }] },
    { hit: true, terms: [] },
  ]);
  const { outcome } = swing(world, "Bow", [4, 5, 6, 5], { targets });
  world.remove("Goblin");
  applyStrike(world, outcome);
  expect(health(world, "Other")).toBe(9);
});

test.each([
  ["a stowed weapon", { equipped: false }, 1, "Age.Attack.Stowed"],
  ["a weapon of which none is left", { quantity: 0 }, 1, "Age.Attack.NoneLeft"],
  ["melee at 40 m", {}, 40, "Age.Strike.OutOfRange"],
  ["melee just beyond 5 m", {}, 5.5, "Age.Strike.OutOfRange"],
  ["a shot beyond the maximum", BOW.system, 21, "Age.Strike.OutOfRange"],
  [
    "a normal range above the maximum",
    { kind: "ranged", range: { normal: 40, maximum: 10 } },
    5,
    "Age.Attack.BadRange",
  ],
])("K7 %s meets an objection, which the narrator may overrule", (_title, system, distance, key) => {
  const world = faceOff([weapon("Arm", system)]);
  const attempt = () => swing(world, "Arm", [6, 6, 5, 1], { targets: [{ who: "Goblin", distance }] });
  expect(attempt).toThrow(key);
  world.overrules = true;
  expect(attempt().outcome.targets[0].hit).toBe(true);
});

test("K7 melee reaches 5 m with no penalty, and any distance that is not known", () => {
  const world = faceOff([SWORD]);
  for (const distance of [5, null]) {
    const { outcome } = swing(world, "Sword", [1, 2, 3], { targets: [{ who: "Goblin", distance }] });
    expect(outcome.record.outcome.total).toBe(8);
  }
});

test.each([
  ["dead", [setStatus("dead", true)]],
  ["unconscious", [setStatus("unconscious", true)]],
  ["defeated", [drain("health")]],
])("H1 someone %s attacks, casts and acts only if the narrator overrules", (status, changes) => {
  const world = faceOff([SWORD, spell("Light")]);
  world.edit("Iara", changes);
  const attempts = [() => swing(world, "Sword", []), () => conjure(world, "Light", []), () => take(world, "move")];
  for (const attempt of attempts) expect(attempt).toThrow(`Age.Harm.CannotAct.${status}`);
  world.overrules = true;
  for (const attempt of attempts) expect(attempt).not.toThrow();
});

test("the narrator's final amount stands, even for a miss turned into a hit whose damage was never rolled", () => {
  const world = faceOff([SWORD], natural(3));
  const { outcome } = swing(world, "Sword", [1, 2, 5]);
  const hit = judged({ ...outcome, targets: [{ ...outcome.targets[0], defense: 9 }] }, world.snapshot.settings);
  expect(readyTargets(hit)).toEqual([]);
  applyStrike(world, { ...hit, targets: [{ ...hit.targets[0], amount: 2 }] });
  expect(health(world, "Goblin")).toBe(13);
});

test("K11 stunts add a die, halve RD and knock down when the attack is applied", () => {
  const world = faceOff([SWORD], natural(5));
  let { outcome } = swing(world, "Sword", [4, 4, 6, 6]);
  const stunts = [
    stunt("Blow", 2, "damage"),
    stunt("Gap", 2, "pierce"),
    stunt("Trip", 2, "condition", { condition: "prone" }),
  ];
  for (const one of stunts) ({ outcome } = buy(world, outcome, one, { faces: [3] }));
  expect(() => buy(world, outcome, stunt("Step", 1, "move"))).toThrow("Age.Stunt.Refused.points");
  applyStrike(world, outcome);
  expect([health(world, "Goblin"), statuses(world, "Goblin")]).toEqual([15 - (6 + 2 + 3 - 2), ["prone"]]);
});

test("K11 a stunt's Defesa comes as it is bought, goes if it is taken back, and lasts until the next turn", () => {
  const world = faceOff([SWORD]);
  world.startFight(["Iara", "Goblin"]);
  const { outcome } = swing(world, "Sword", [4, 4, 6, 6]);
  const guard = stunt("Guard", 2, "defense", { amount: 2 });
  const bought = buy(world, outcome, guard);
  expect(iara(world).numbers.defense).toBe(13);
  world.void(bought);
  expect(iara(world).numbers.defense).toBe(11);
  buy(world, outcome, guard);
  world.nextTurn();
  expect(iara(world).numbers.defense).toBe(13);
  world.nextTurn();
  expect(iara(world).numbers.defense).toBe(11);
});

test("T4 PF lapse at the next test that no stunt granted", () => {
  const world = faceOff([SWORD]);
  const { outcome } = buy(world, swing(world, "Sword", [4, 4, 6, 1]).outcome, stunt("Again", 2, "extraAction"));
  const lapsed = () => purseOf(iara(world), outcome, {}).lapsed;
  swing(world, "Sword", [1, 2, 3]);
  expect(lapsed()).toBe(false);
  world.run(ageTest(world.snapshot, "Iara", { attribute: "strength" }));
  expect(lapsed()).toBe(true);
  expect(() => buy(world, outcome, stunt("Step", 1, "move"))).toThrow("Age.Stunt.Refused.lapsed");
});

test("T4 an effect of +1 PF adds to a stunt, and makes none", () => {
  const world = faceOff([item("age-talent", "Luck", {}, { adds: { "system.bonuses.stuntPoints": 1 } })]);
  const points = (faces) => {
    world.dice.push(...faces);
    return world.run(ageTest(world.snapshot, "Iara", { attribute: "strength", target: 9 })).outcome.outcome.stuntPoints;
  };
  expect([points([2, 2, 5]), points([2, 3, 5])]).toEqual([6, 0]);
});

test("K1 K6 going back a turn and on again gives back no action, and does not end Defender", () => {
  const world = faceOff([SWORD]);
  world.startFight(["Goblin", "Iara"]);
  world.nextTurn();
  take(world, "defend");
  take(world, "move");
  world.previousTurn();
  world.nextTurn();
  expect(iara(world).system.actions).toEqual({ major: 1, minor: 1, extra: 0 });
  expect(iara(world).numbers.defense).toBe(13);
  world.nextTurn();
  world.nextTurn();
  expect(iara(world).system.actions).toEqual({ major: 0, minor: 0, extra: 0 });
  expect(iara(world).numbers.defense).toBe(11);
});
