import { describe, expect, test } from "vitest";
import { healingChanges } from "#alpha/character/rules/fallen.ts";
import { deathTest, decideFate } from "#alpha/death/rules/death-test.ts";
import { medicineTest } from "#alpha/death/rules/medicine.ts";
import { medicine } from "./steps.js";
import { addEffect, adjust, set, setStatus } from "#engine/change.ts";
import { alphaCharacter, alphaWorld, health, item, statuses } from "../support/memory.js";
import { traitRules } from "../support/rules.js";

const HOUR = 3600;

function table(options) {
  const skill = item("alpha-skill", "Medicina");
  const mei = alphaCharacter("hero", "Mei", { H: 2, R: 4 }, { items: [skill] });
  const world = alphaWorld([alphaCharacter("hero", "Kai", { R: 2 }), mei], options);
  const withDice = (dice, procedure) => (world.dice.push(...dice), world.run(procedure));
  return {
    world,
    death: () => world.character("Kai").system.death,
    hit: (damage) => world.apply("Kai", [adjust("health", -damage)]),
    heal: (amount, source) => world.apply("Kai", healingChanges(amount, source)),
    roll: (...dice) => withDice(dice, deathTest(world.snapshot, "Kai")),
    treat: (die) => withDice([die], medicine(world.snapshot, "Mei", "Kai")),
    decide: (dies) => world.apply("Kai", decideFate(world.snapshot, "Kai", dies).changes[0].changes),
    chip: (id, on) => world.edit("Kai", [setStatus(id, on)]),
    seen: () => [health(world, "Kai"), world.character("Kai").system.death.state, ...statuses(world, "Kai")],
  };
}

describe("the death test", () => {
  test.each([
    [[1], ["weak", "weak"]],
    [[2], ["unconscious", "defeated", "unconscious"]],
    [
      [5, 1, 2],
      ["dying", "defeated", "nearlyDead"],
    ],
    [[6], ["dead", "dead", "defeated"]],
  ])("D1 a fall owes one, and %j gives %j", (dice, expected) => {
    const { hit, roll, seen, death } = table();
    hit(12);
    expect([seen(), death().owed.length]).toEqual([[0, "none", "defeated"], 1]);
    expect(roll(...dice).receipts[0].locked).toBe(true);
    expect([seen(), death().owed]).toEqual([[0, ...expected], []]);
  });

  test("D6 each blow at 0 PV owes another, the worse result stands, and erasing it leaves the other", () => {
    const { world, hit, roll, death } = table();
    for (const damage of [10, 1, 0]) hit(damage);
    expect(death().owed).toHaveLength(2);
    const worse = roll(3);
    roll(1);
    expect(death().state).toBe("unconscious");
    world.void(worse);
    expect([death().state, death().owed.length]).toEqual(["weak", 1]);
  });

  test("D5 the dead owe none, and only resurrection heals them", () => {
    const { hit, roll, heal, seen, death } = table();
    hit(10);
    roll(6);
    hit(3);
    heal(4);
    expect([seen(), death().owed]).toEqual([[0, "dead", "dead", "defeated"], []]);
    heal(4, "resurrection");
    expect(seen()).toEqual([4, "none"]);
  });
});

describe("undo", () => {
  test("of 7 and then 6 from 10 PV, without the first, leaves 4 and standing, whatever was rolled since", () => {
    const { world, hit, roll, treat, seen, death } = table();
    const first = hit(7);
    hit(6);
    roll(4, 3, 3);
    treat(1);
    world.advance(60);
    world.undo(first);
    expect([seen(), death().owed, death().treated]).toEqual([[4, "none"], [], false]);
  });

  test("of an earlier heal that leaves 0 PV owes a death test", () => {
    const { world, hit, heal, seen, death } = table();
    hit(7);
    const healed = heal(5);
    hit(6);
    world.undo(healed);
    expect([seen(), death().owed.length]).toEqual([[0, "none", "defeated"], 1]);
  });

  test("of the heal that raised the dying puts them back with what was left", () => {
    const { world, hit, roll, heal, death } = table();
    hit(10);
    roll(4, 2, 3);
    world.advance(10);
    world.undo(heal(3));
    expect(death()).toMatchObject({ state: "dying", timer: { left: 4, unit: "turn" } });
  });
});

describe("countdowns", () => {
  test("D4 turns stay turns when their length changes, and time is charged once", () => {
    const { world, hit, roll, death } = table();
    hit(10);
    roll(4, 2, 3);
    world.advance(20);
    world.advance(-20);
    world.advance(20);
    world.configure({ turnSeconds: 60 });
    world.advance(60);
    expect(death().timer.left).toBe(2);
  });

  test("D4 they follow the character's own fight, and survive a move to another world", () => {
    const { world, hit, roll, death } = table({ now: 5000 });
    const [own, other] = [world.startFight(["Kai"]), world.startFight(["Mei"])];
    hit(10);
    roll(4, 2, 3);
    for (const fight of [other, other, other, own]) world.nextTurn(fight);
    expect(death().timer.left).toBe(4);
    const abroad = alphaWorld([world.character("Kai")], { world: "abroad", now: 9e6 });
    abroad.advance(10);
    expect(abroad.character("Kai").system.death.timer.left).toBe(3);
  });

  test("D4 when time is up the narrator is asked, and may give one turn more", () => {
    const { world, hit, roll, decide, death } = table();
    hit(10);
    roll(4, 1, 1);
    world.advance(HOUR);
    const first = death().question;
    expect([death().state, Boolean(first)]).toEqual(["dying", true]);
    decide(false);
    expect(death()).toMatchObject({ question: "", timer: { left: 1 } });
    world.advance(10);
    expect(["", first]).not.toContain(death().question);
    decide(true);
    expect(death()).toMatchObject({ state: "dead", question: "" });
  });

  test.each(["roll", "air"])("D4 the dying do not die unasked by %s", (cause) => {
    const { world, hit, roll, treat, death } = table();
    hit(10);
    roll(4, 6, 6);
    treat(1);
    if (cause === "air") world.edit("Kai", [set("system.marks.air", "strained")]);
    else (hit(1), roll(6));
    world.advance(60);
    expect([death().state, Boolean(death().question)]).toEqual(["dying", true]);
  });

  test("D3 the unconscious wake after an hour, with 1 PV", () => {
    const { world, hit, roll, seen } = table();
    hit(10);
    roll(2);
    world.advance(HOUR - 1);
    expect(seen()[1]).toBe("unconscious");
    expect(world.advance(1).members[0].lines[0].last.kind).toBe("cameRound");
    expect(seen()).toEqual([1, "none"]);
  });

  test("D3 V5 two who are out, one bearing the other's effect, wake once, and everyone is charged the time", () => {
    const hungry = (name) => alphaCharacter("hero", name, { R: 2 }, { system: { marks: { noFood: true } } });
    const world = alphaWorld(["Mei", "Kai", "Rui"].map(hungry));
    world.apply("Kai", [addEffect({ name: "Bênção", flags: { source: { who: "Mei" } } }), adjust("health", -10)]);
    world.apply("Mei", [adjust("health", -10)]);
    world.dice.push(2, 2);
    for (const who of ["Mei", "Kai"]) world.run(deathTest(world.snapshot, who));
    world.advance(HOUR);
    for (const who of ["Mei", "Kai"])
      expect([health(world, who), world.character(who).system.death.state]).toEqual([1, "none"]);
    expect(["Mei", "Kai", "Rui"].map((who) => world.character(who).system.hardship.hunger)).toEqual([HOUR, HOUR, HOUR]);
  });

  test("D4 a moment stored by format 1 becomes the turns that were left", () => {
    const system = { health: { value: 0 }, death: { state: "dying", until: 130 } };
    const world = alphaWorld([alphaCharacter("hero", "Kai", { R: 2 }, { system })], { now: 100 });
    expect(world.character("Kai").system.death).toMatchObject({ until: null, timer: { left: 3, unit: "turn" } });
  });
});

describe("Medicina", () => {
  test("D2 D5 a medic who fails waits an hour, and a success gives 1 PV", () => {
    const { world, hit, roll, treat, seen } = table();
    hit(10);
    roll(1);
    expect(treat(4).receipts[0].locked).toBe(true);
    world.advance(HOUR - 1);
    expect(() => treat(3)).toThrow("Alpha.Refusal.wait");
    world.advance(1);
    treat(3);
    expect(seen()).toEqual([1, "none"]);
  });

  test("D4 buys the dying 4 hours, once", () => {
    const { hit, roll, treat, death } = table();
    hit(10);
    roll(4, 1, 1);
    treat(3);
    expect(death().timer).toMatchObject({ left: 4 * HOUR + 20, unit: "second" });
    expect(() => treat(1)).toThrow("Alpha.Refusal.treated");
  });

  test.each([
    [item("alpha-skill", "medicina de campo"), true],
    [item("alpha-skill", "Medicine"), true],
    [item("alpha-skill", "Ofícios", { specialisations: [{ name: "Primeiros Socorros" }] }), true],
    [item("alpha-advantage", "Mãos santas", { rules: traitRules("medicine") }), true],
    [item("alpha-skill", "Crime"), false],
    [item("alpha-disadvantage", "Medo de Medicina"), false],
  ])("is known by name or by effect: case %#", (one, knows) => {
    const world = alphaWorld([alphaCharacter("hero", "Mei", {}, { items: [one] })]);
    expect(medicineTest(world.character("Mei")).skill !== "").toBe(knows);
  });
});

describe("statuses ticked by hand", () => {
  test.each([
    ["weak", ["weak", "weak"]],
    ["unconscious", ["unconscious", "defeated", "unconscious"]],
    ["nearlyDead", ["dying", "defeated", "nearlyDead"]],
    ["dead", ["dead", "dead", "defeated"]],
    ["defeated", ["none", "defeated"]],
  ])("%s brings 0 PV and its state, and clearing it 1 PV", (id, expected) => {
    const { chip, seen, death } = table();
    chip(id, true);
    expect([seen(), death().owed.length]).toEqual([[0, ...expected], id === "defeated" ? 1 : 0]);
    chip(id, false);
    expect(seen()).toEqual([1, "none"]);
  });

  test("one replaces another, even a worse one", () => {
    const { chip, seen } = table();
    chip("dead", true);
    chip("weak", true);
    expect(seen()).toEqual([0, "weak", "weak"]);
  });
});
