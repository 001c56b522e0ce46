import { describe, expect, test } from "vitest";
import { gatherAttack } from "#alpha/attack/rules/gather-attack.ts";
import { healingObjection } from "#alpha/magic/rules/cast.ts";
import { RELOAD } from "#alpha/magic/rules/recharge.ts";
import { defend, defendAlone, gatherDefence } from "#alpha/attack/rules/defend.ts";
import { holdersOf, releaseChanges } from "#alpha/hold/rules/hold.ts";
import { printTerms } from "#alpha/rules/sums.ts";
import { gatherTest } from "#alpha/test/rules/roll-test.ts";
import { rollInitiative } from "#alpha/turns/rules/turns.ts";
import { adjust, drain, set, setStatus } from "#engine/change.ts";
import { total } from "#engine/terms.ts";
import { alphaCharacter, alphaWorld, health, item, mana, statuses } from "../support/memory.js";
import { attackSpell, healingSpell, traitRules } from "../support/rules.js";
import { applyDamage, alphaAttack as attack } from "../support/actions.js";
import { answerHold, applyHealing, cast, makeTest, startHold, useEnergy } from "./steps.js";

const trait = (effect, more) => item("alpha-advantage", effect, { rules: traitRules(effect, more) });
const kenji = (more) => alphaCharacter("hero", "Kenji", { F: 4, H: 2, R: 3, A: 1, PdF: 1 }, more);
const ogre = (more, name = "Ogro") => alphaCharacter("npc", name, { F: 2, H: 2, R: 7, A: 1 }, more);
const DOWN = "Alpha.Refusal.down";

/** Runs a procedure on exactly these faces. */
function play(world, faces, procedure, ...args) {
  world.dice.push(...faces);
  const done = world.run(procedure(world.snapshot, ...args));
  expect(world.dice).toEqual([]);
  return done;
}

const strike = (world, faces, choices, who = "Kenji") =>
  play(world, faces, attack, who, { targets: [who === "Kenji" ? "Ogro" : "Kenji"], ...choices });
const written = ({ total: value, terms }) => `${value} = ${printTerms(terms)}`;
const applyAll = (world, applications) => applications.map(({ who, changes }) => world.apply(who, changes));

describe("tests", () => {
  const items = [trait("specialSenses")];
  const kai = () => alphaWorld([alphaCharacter("hero", "Kai", { F: 2, H: 4, R: 1, A: 1, PdF: 4 }, { items })]);
  const target = (choices) => total(gatherTest(kai().character("Kai"), choices).terms);

  test("T2 each preset brings its characteristic and modifier", () => {
    const targets = { lift: 5, liftOver: 1, breakWood: 4, breakBrick: 2, breakArmoured: 1, bendJail: 2, bendCage: 1 };
    Object.assign(targets, { fromBehind: 2, aim: 3, trap: 4, senseEnemy: 2, catchFriend: 5 });
    for (const [situation, value] of Object.entries(targets)) expect(target({ situation }), situation).toBe(value);
    expect(target({ situation: "liftOver", degree: -3 })).toBe(-1);
  });

  test.each([
    ["Crime", "average", 5],
    ["Crime", "hard", 2],
    ["", "easy", 3],
    ["", "average", 1],
  ])("T4 H4 with the skill '%s', %s, tests %i", (skill, difficulty, value) => {
    expect(target({ situation: "skill", skill, difficulty })).toBe(value);
  });

  test("T4 an easy task is certain for the trained, and a hard one barred to the untrained", () => {
    const world = kai();
    const roll = (choices) => world.ask(makeTest(world.snapshot, "Kai", { situation: "skill", ...choices }));
    world.dice.push(6);
    expect(roll({ skill: "Crime", difficulty: "easy" }).success).toBe(true);
    expect(() => roll({ difficulty: "hard" })).toThrow("Alpha.Test.Forbidden");
  });
});

describe("attacks", () => {
  test("K2 K3 the outcome holds FA, FD and the damage with their terms, and the damage waits to be applied", () => {
    const world = alphaWorld([kenji(), ogre()]);
    const { outcome } = strike(world, [6, 3]);
    const { blows, damage } = outcome.targets[0].defence;
    expect([written(outcome.forces[0]), written(blows[0].fd), damage]).toEqual([
      "16 = F4×2 + H2 + 6",
      "6 = A1 + H2 + 3",
      10,
    ]);
    expect(JSON.parse(JSON.stringify(outcome))).toEqual(outcome);
    expect(health(world, "Ogro")).toBe(35);
    play(world, [], applyDamage, outcome);
    expect(health(world, "Ogro")).toBe(25);
  });

  test.each([
    [{ approach: "surprise" }, [2], "3 = A3", 5],
    [{ approach: "behind" }, [2, 5], "4 = A3 + 1", 4],
    [{ approach: "behind" }, [2, 4, 1], "6 = A3 + H2 + 1", 2],
    [{ damageType: "cutting" }, [2, 6], "17 = A3×3 + H2 + 6", 0],
    [{ damageType: "fire" }, [2, 1], "3 = A3×0 + H2 + 1", 5],
    [{ magic: true }, [6, 1], "6 = A3 + H2 + 1", 1],
  ])("K4 K9 %j on %j meets FD %s for %i", (choices, faces, fd, damage) => {
    const items = [
      trait("extraArmour", { damageTypes: ["cutting"] }),
      trait("vulnerability", { damageTypes: ["fire"] }),
      trait("invulnerability", { damageTypes: ["magic"] }),
    ];
    const world = alphaWorld([kenji(), alphaCharacter("npc", "Ogro", { H: 2, R: 7, A: 3 }, { items })]);
    const { defence } = strike(world, faces, choices).outcome.targets[0];
    expect([written(defence.blows[0].fd), defence.damage]).toEqual([fd, damage]);
  });

  test("K6 K7 K8 special shots cost PM and ammunition, and lose PdF beyond range", () => {
    const items = [trait("multipleShot"), trait("specialAttack"), trait("limitedAmmo")];
    const world = alphaWorld([kenji({ items }), ogre(), ogre({}, "Far")], { settings: { limitedRange: true } });
    const volley = { ranged: true, attacks: 2, special: 1, targets: ["Ogro", "Far"], distances: [10, 11] };
    const { outcome } = strike(world, [4, 6, 1, 2], volley);
    expect(outcome.targets.map(({ defence }) => defence.damage)).toEqual([9 - 4, 12 - 5]);
    expect([mana(world, "Kenji"), world.character("Kenji").system.ammoUsed]).toEqual([11, 2]);
    expect(() => strike(world, [], volley)).toThrow("Alpha.Refusal.ammo");
    applyAll(world, RELOAD.price(world.snapshot, { who: "Kenji" }).changes);
    expect(world.character("Kenji").system.ammoUsed).toBe(0);
  });

  test("K2 melee is objected to beyond 10 m, and never when the distance is unknown", () => {
    const { snapshot } = alphaWorld([kenji(), ogre()]);
    const objections = (choices) => gatherAttack(snapshot, "Kenji", { targets: ["Ogro"], ...choices }).objections;
    const far = [{ key: "Alpha.Refusal.farOff", about: "Ogro", slots: { metres: 40, reach: 10 } }];
    expect([{ distances: [40] }, { distance: 40 }].map(objections)).toEqual([far, far]);
    expect([{ distances: [10] }, {}, { distances: [40], ranged: true }].flatMap(objections)).toEqual([]);
  });

  test("a target that is deleted, before the dice or after, holds up no other", () => {
    const world = alphaWorld([kenji(), ogre(), ogre({}, "Second")]);
    const { outcome } = strike(world, [6, 3, 3], { targets: ["Gone", "Second", "Ogro"] });
    world.remove("Second");
    play(world, [], applyDamage, outcome);
    expect(health(world, "Ogro")).toBe(25);
  });

  test("K1 K2 initiative and an FD alone", () => {
    const world = alphaWorld([kenji({ items: [trait("acceleration")] })]);
    world.dice.push(5, 6);
    expect(world.ask(rollInitiative(world.snapshot, "Kenji"))).toMatchObject({ total: 8, ties: [2] });
    expect(written(world.ask(defendAlone(world.snapshot, "Kenji")))).toBe("10 = A1×2 + H2 + 6");
  });
});

describe("dodges and turns", () => {
  function fight(order = "always") {
    const items = [trait("teleport"), trait("extraEnergy", { level: 2 })];
    const world = alphaWorld([kenji({ items, system: { dodge: { order } } }), ogre()]);
    world.startFight(["Ogro", "Kenji"]);
    return [world, () => gatherDefence(world.snapshot, "Kenji").tests.dodges];
  }

  test("K5 a dodge stays spent when a turn or a round is taken back, and returns with its voided attack", () => {
    const [world, left] = fight();
    const first = strike(world, [4, 2], {}, "Ogro");
    world.nextTurn();
    world.previousTurn();
    expect(left()).toBe(1);
    world.nextTurn();
    world.nextTurn();
    expect(left()).toBe(2);
    strike(world, [4, 2], {}, "Ogro");
    strike(world, [4, 3, 1], {}, "Ogro");
    world.previousTurn();
    expect(left()).toBe(1);
    world.void(first);
    expect(left()).toBe(2);
    world.nextTurn();
    expect(left()).toBe(0);
    expect(strike(world, [4, 1], {}, "Ogro").outcome.targets[0].defence.dice.blows).toEqual([{ dodge: null, die: 1 }]);
  });

  test("K5 a hero is asked, and dodges with none left only past the narrator", () => {
    const [world, left] = fight("ask");
    const { outcome } = strike(world, [4], {}, "Ogro");
    const dodge = (faces) => play(world, faces, defend, outcome, outcome.targets[0], true).outcome.damage;
    expect(outcome.targets[0].defence).toBeNull();
    expect([dodge([2]), dodge([3, 1]), left()]).toEqual([0, 4, 0]);
    expect(() => dodge([])).toThrow("Alpha.Refusal.noDodges");
    world.overrules = true;
    expect(dodge([1])).toBe(0);
  });

  test("K4 K11 going back a turn and on again ends neither surprise nor the defenceless turn early", () => {
    const [world] = fight();
    world.edit("Ogro", [setStatus("surprised", true)]);
    world.nextTurn();
    play(world, [], useEnergy, "Kenji");
    world.previousTurn();
    world.nextTurn();
    expect([statuses(world, "Ogro"), statuses(world, "Kenji")]).toEqual([["surprised"], ["defenceless"]]);
    world.nextTurn();
    expect([statuses(world, "Ogro"), statuses(world, "Kenji")]).toEqual([[], ["defenceless"]]);
    world.edit("Ogro", [setStatus("surprised", true)]);
    world.previousTurn();
    world.nextTurn();
    expect([statuses(world, "Ogro"), statuses(world, "Kenji")]).toEqual([["surprised"], ["defenceless"]]);
    world.nextTurn();
    expect(statuses(world, "Kenji")).toEqual([]);
    world.endFight();
    expect(statuses(world, "Ogro")).toEqual([]);
  });
});

describe("spells", () => {
  const items = [
    item("alpha-spell", "Brasa", attackSpell(3, 3, "1d6+1", "fire")),
    item("alpha-spell", "Alívio", healingSpell(2, "1d6+1")),
    trait("extraEnergy"),
  ];

  test("C5 a spell attacks or heals for its PM, or for those chosen", () => {
    const world = alphaWorld([kenji({ items }), ogre()]);
    expect(written(strike(world, [2, 1], { spell: "Brasa" }).outcome.forces[0])).toBe("8 = PdF3 + H2 + 2 + 1");
    const { outcome } = play(world, [4], cast, "Kenji", { spell: "Alívio", cost: 5, targets: ["Gone", "Kenji"] });
    expect([outcome.cost, outcome.usualCost, mana(world, "Kenji")]).toEqual([5, 2, 7]);
    world.apply("Kenji", [adjust("health", -11)]);
    play(world, [], applyHealing, "Kenji", outcome);
    expect(health(world, "Kenji")).toBe(9);
    expect(() => play(world, [], cast, "Kenji", { spell: "Alívio", cost: 8 })).toThrow("Alpha.Refusal.pm");
  });

  test("D5 healing passes over the dead, unless it revives or the narrator insists", () => {
    const revival = item("alpha-spell", "Retorno", healingSpell(2, "1d6+1", "resurrection"));
    for (const spell of ["Retorno", "Alívio"]) {
      const world = alphaWorld([kenji({ items: [...items, revival] }), ogre()]);
      world.edit("Ogro", [drain("health")]);
      world.edit("Ogro", [setStatus("dead", true)]);
      world.edit("Kenji", [set("system.health.value", 1)]);
      const { outcome } = play(world, [4], cast, "Kenji", { spell, targets: ["Ogro", "Kenji"] });
      const objection = healingObjection(world.snapshot, "Kenji", outcome, 0);
      play(world, [], applyHealing, "Kenji", outcome);
      if (spell === "Alívio") {
        expect([objection.key, health(world, "Ogro")]).toEqual(["Alpha.Refusal.dead", 0]);
        play(world, [], applyHealing, "Kenji", outcome, 0);
      } else expect(objection).toBe(false);
      expect([health(world, "Kenji"), health(world, "Ogro"), statuses(world, "Ogro")]).toEqual([6, 5, []]);
    }
  });

  test("K11 Energia Extra of one point works Perto da Morte or Muito Fraco", () => {
    const world = alphaWorld([kenji({ items })]);
    const use = () => play(world, [], useEnergy, "Kenji");
    world.edit("Kenji", [set("system.health.value", 4)]);
    expect(use).toThrow("Alpha.Refusal.notNearDeath");
    world.edit("Kenji", [adjust("health", -1)]);
    use();
    expect([health(world, "Kenji"), mana(world, "Kenji")]).toEqual([15, 13]);
    world.edit("Kenji", [drain("health")]);
    world.edit("Kenji", [setStatus("weak", true)]);
    use();
    expect([health(world, "Kenji"), statuses(world, "Kenji")]).toEqual([15, ["defenceless"]]);
  });

  test.each(["dead", "unconscious", "nearlyDead", "defeated"])("the %s act only past an objection", (status) => {
    const world = alphaWorld([kenji({ items }), ogre()]);
    world.edit("Kenji", [drain("health")]);
    world.edit("Kenji", [setStatus(status, true)]);
    const actions = [
      () => attack(world.snapshot, "Kenji", { targets: ["Ogro"] }),
      () => attack(world.snapshot, "Kenji", { spell: "Brasa" }),
      () => cast(world.snapshot, "Kenji", { spell: "Alívio" }),
      () => useEnergy(world.snapshot, "Kenji"),
      () => startHold(world.snapshot, "Kenji", { other: "Ogro" }),
      () => startHold(world.snapshot, "Kenji", { other: "Ogro", side: "held" }),
      () => makeTest(world.snapshot, "Kenji", { characteristic: "F" }),
    ];
    for (const action of actions) expect(() => world.ask(action())).toThrow(DOWN);
    world.overrules = true;
    for (const action of actions) expect(world.ask(action())).toBeTruthy();
  });
});

describe("holds", () => {
  const three = () => alphaWorld(["Kai", "Rin", "Zed"].map((name) => alphaCharacter("hero", name, { F: 3, R: 2 })));
  const holders = (world) => holdersOf(world.character("Rin"));

  function turn(world, holder, [grip, escape], between = () => {}) {
    const first = play(world, [grip], startHold, holder, { other: "Rin" });
    between();
    return play(world, [escape], answerHold, first.outcome);
  }

  test("T3 a third party's failed grab frees nobody, and each holder lets go alone", () => {
    const world = three();
    turn(world, "Kai", [2, 4]);
    expect(turn(world, "Zed", [3, 3]).outcome).toMatchObject({ result: "free", holding: false });
    expect(turn(world, "Zed", [3, 4]).outcome).toMatchObject({ result: "unchanged", holding: false });
    expect(turn(world, "Kai", [3, 4]).outcome).toMatchObject({ result: "unchanged", holding: true });
    expect(holders(world)).toEqual(["Kai"]);
    turn(world, "Zed", [1, 6]);
    applyAll(world, releaseChanges(world.snapshot, { holder: { uuid: "Kai" }, held: { uuid: "Rin" } }));
    expect(holders(world)).toEqual(["Zed"]);
    turn(world, "Zed", [3, 3]);
    expect(statuses(world, "Rin")).toEqual([]);
  });

  test.each([
    ["at 0 PV", (world) => world.apply("Kai", [drain("health")])],
    ["asleep", (world) => world.edit("Kai", [setStatus("asleep", true)])],
    ["deleted", (world) => world.remove("Kai")],
  ])("T3 a holder %s holds no more", (_state, befall) => {
    const world = three();
    turn(world, "Kai", [2, 4]);
    befall(world);
    expect(statuses(world, "Rin")).toEqual([]);
  });

  test("T3 undoing the holder's fall brings the hold back, and undoing an early turn does not undo letting go", () => {
    const world = three();
    const first = turn(world, "Kai", [2, 4]);
    world.undo(world.apply("Kai", [drain("health")]));
    expect(holders(world)).toEqual(["Kai"]);
    turn(world, "Kai", [2, 4]);
    applyAll(world, releaseChanges(world.snapshot, { holder: { uuid: "Kai" }, held: { uuid: "Rin" } }));
    world.void(first);
    expect(holders(world)).toEqual([]);
  });

  test("T3 a holder who falls in mid-turn loses it, unless the narrator let them hold like that", () => {
    const world = three();
    expect(turn(world, "Kai", [1, 6], () => world.apply("Kai", [drain("health")])).outcome.result).toBe("free");
    world.overrules = true;
    turn(world, "Kai", [1, 6]);
    expect(holders(world)).toEqual(["Kai"]);
  });

  test("T3 only the narrator may erase a player's failed escape", () => {
    const locked = (faces) => turn(three(), "Kai", faces).receipts[0].locked ?? false;
    expect([locked([2, 4]), locked([3, 3])]).toEqual([true, false]);
  });
});
