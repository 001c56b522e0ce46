/** Whatever holds a test makes the game's one test, and whatever takes PM pays the game's one price. */
import { gatherDefence } from "#alpha/attack/rules/defend.ts";
import { use } from "../support/packs.js";
import { describe, expect, test } from "vitest";
import { MEDICINE } from "#alpha/death/rules/medicine.ts";
import { HOLD } from "#alpha/hold/rules/hold.ts";
import { waitsOf } from "#engine/action/action.ts";
import { oddsOf } from "#engine/action/odds.ts";
import { addEffect, drain, set, setStatus } from "#engine/change.ts";
import { lastingFor } from "#engine/lasting.ts";
import { rulesOf } from "#engine/powers/held.ts";
import { switchesOf } from "#engine/powers/offers.ts";
import { total } from "#engine/terms.ts";
import { alphaCharacter, alphaWorld, health, item, mana, statuses } from "../support/memory.js";
import { healingSpell, traitRules } from "../support/rules.js";
import { items } from "./powers-support.js";
import { answerHold, cast, makeTest, medicine, startHold, useEnergy } from "./steps.js";

const HOUR = 3600;
const FACES = [1, 2, 3, 4, 5, 6];

const trait = (name, when, verb, more) =>
  item("alpha-advantage", name, { rules: [{ when: { type: when }, do: [verb], ...more }] });
const plusTwo = { type: "add", amount: "+2", value: "test" };
const paid = trait("Esforço", "testing", plusTwo, { cost: [{ type: "mana", amount: "1", each: "once" }] });

function table(stats, own, other = own) {
  const world = alphaWorld([
    alphaCharacter("hero", "Mei", { R: 2, ...stats }, { items: own }),
    alphaCharacter("hero", "Kai", { F: 2, R: 2 }, { items: other }),
  ]);
  const rolling = (dice, procedure, ...args) => {
    world.dice = dice;
    return world.run(procedure(world.snapshot, ...args)).outcome;
  };
  const pick = (name, who = "Mei") => {
    const { key } = rulesOf(world.game.vocabulary, world.character(who)).find(({ holder }) => holder.name === name);
    return { picks: { [key]: true } };
  };
  return { world, rolling, pick };
}

describe("Medicina", () => {
  function ward(own, H = 1) {
    const made = table({ H }, own, []);
    made.world.edit("Kai", [drain("health")]);
    made.world.edit("Kai", [setStatus("unconscious", true)]);
    return made;
  }

  test.each([
    [["Medicina", "Genialidade", "Maleta de Médico"], 1, 5],
    [["Medicina"], 1, 2],
    [["Maleta de Médico"], 4, 1],
  ])("D5 with %j and H%i needs %i, on the sheet and for a patient", (names, H, target) => {
    const { world } = ward(items(...names), H);
    const skill = names.includes("Medicina") ? "Medicina" : "";
    expect(total(world.ask(makeTest(world.snapshot, "Mei", { situation: "skill", skill })).terms)).toBe(target);
    const { plan } = MEDICINE.plan(world.snapshot, "Mei", { patient: "Kai" });
    expect(oddsOf(MEDICINE, world.snapshot, "Mei", plan).chance).toBeCloseTo(target / 6);
    const woken = FACES.filter((die) => {
      const { world: own, rolling } = ward(items(...names), H);
      rolling([die], medicine, "Mei", "Kai");
      return health(own, "Kai") === 1;
    });
    expect(woken).toEqual(FACES.slice(0, target));
  });

  test("D5 counts a paid +2, and objects if it cannot be paid for", () => {
    const { world, rolling, pick } = ward([...items("Medicina"), paid]);
    world.edit("Mei", [drain("mana")]);
    expect(() => rolling([4], medicine, "Mei", "Kai", pick("Esforço"))).toThrow("Alpha.Refusal.pm");
    world.edit("Mei", [set("system.mana.value", 1)]);
    rolling([4], medicine, "Mei", "Kai", pick("Esforço"));
    expect(health(world, "Kai")).toBe(1);
  });
});

describe("a hold", () => {
  test("T3 counts a paid +2 on either side", () => {
    const { rolling, pick } = table({ F: 2 }, [paid]);
    const turn = rolling([3], startHold, "Mei", { other: "Kai", ...pick("Esforço") });
    expect(rolling([4], answerHold, turn).result).toBe("held");
    const weak = rolling([3], startHold, "Mei", { other: "Kai" });
    expect(rolling([4], answerHold, weak, pick("Esforço", "Kai")).result).toBe("free");
  });

  test("T3 takes no test when the one held cannot act", () => {
    const { world, rolling } = table({ F: 0 }, []);
    world.edit("Kai", [setStatus("paralysed", true)]);
    const turn = rolling([6], startHold, "Mei", { other: "Kai" });
    expect([waitsOf(HOLD, turn), world.dice, statuses(world, "Kai")]).toEqual([[], [6], ["held", "paralysed"]]);
  });

  test.each([{ modifier: 100 }, { modifier: "1" }, { picks: [] }, { picks: { a: "x" } }])(
    "refuses the effort %j",
    (effort) => {
      const { rolling } = table({ F: 2 }, []);
      expect(() => rolling([1], answerHold, rolling([1], startHold, "Mei", { other: "Kai" }), effort)).toThrow(
        "Notice.BadRequest",
      );
    },
  );
});

test("T1 a rule that adds to tests counts in a dodge, against a blow from behind and in a resistance", () => {
  const targets = (own) => {
    const { world } = table({ H: 2, A: 1 }, own, items("Arcano", "Cegueira"));
    const { tests } = gatherDefence(world.snapshot, "Mei", { attacker: { H: 1, power: 0 }, approach: "behind" });
    const [{ resistance }] = use(world, "Kai", "Cegueira", { targets: ["Mei"], dice: [1] }).targets;
    return [tests.dodge, tests.behind, resistance.says.slots.most];
  };
  const plain = targets([]);
  expect(plain.slice(0, 2)).toEqual([1, 2]);
  expect(targets([trait("Sorte", "testing", plusTwo)])).toEqual(plain.map((target) => target + 2));
});

describe("staying awake", () => {
  /** R2 tests first after 25 hours, at −1. */
  function vigil(own, dice, prepare = () => {}) {
    const { world } = table({}, own, []);
    world.edit("Mei", [set("system.marks.noSleep", true)]);
    prepare(world);
    world.dice = dice;
    world.advance(25 * HOUR);
    return statuses(world, "Mei").includes("asleep");
  }

  test("V6 counts what bears on a test of R", () => {
    const coffee = trait("Café", "testing", plusTwo, { if: [{ type: "characteristic", characteristic: "R" }] });
    expect(FACES.filter((die) => !vigil([coffee], [die, 6, 6]))).toEqual([1, 2, 3]);
    expect(FACES.filter((die) => !vigil([paid], [die, 6, 6]))).toEqual([1]);
  });

  test.each([
    [26, false],
    [24, true],
  ])("V6 a bonus that lasts %i hours counts only while it lasts", (hours, sleeps) => {
    const bless = (world) => {
      const adds = { "system.bonuses.tests": 2 };
      const flags = lastingFor(world.snapshot, "Mei", hours * HOUR, "second");
      world.edit("Mei", [addEffect({ name: "Bênção", adds, flags })]);
    };
    expect(vigil([], [3, 6, 6], bless)).toBe(sleeps);
  });
});

describe("paying", () => {
  function hurt(...names) {
    const made = table({}, [...items(...names), item("alpha-spell", "Alívio", healingSpell(2, "1d6"))], []);
    made.world.edit("Mei", [set("system.health.value", 2)]);
    return made;
  }

  test("K11 Energia Extra is barred in a fury", () => {
    const { world, rolling } = hurt("Energia Extra");
    world.edit("Mei", [setStatus("furious", true)]);
    expect(() => rolling([], useEnergy, "Mei")).toThrow("Alpha.Refusal.forbidden.mana");
  });

  test("K11 Energia Extra costs double under Restrição de Poder", () => {
    const { world, rolling } = hurt("Energia Extra", "Restrição de Poder");
    const picks = { [switchesOf(world.game.vocabulary, world.character("Mei"))[0].key]: true };
    world.edit("Mei", [set("system.mana.value", 3)]);
    expect(() => rolling([], useEnergy, "Mei", { picks })).toThrow("Alpha.Refusal.pm");
    world.edit("Mei", [set("system.mana.value", 5)]);
    rolling([], useEnergy, "Mei", { picks });
    expect([health(world, "Mei"), mana(world, "Mei")]).toEqual([10, 1]);
  });

  test.each([
    [0, 2, 5, null, "Alpha.Refusal.noTrait"],
    [1, 3, 5, null, "Alpha.Refusal.notNearDeath"],
    [1, 2, 5, null, [10, 3]],
    [2, 9, 2, null, [10, 0]],
    [2, 9, 1, null, "Alpha.Refusal.pm"],
    ...[1, 2].flatMap((level) => [
      [level, 0, 5, "weak", [10, 3]],
      ...[null, "unconscious", "nearlyDead", "dead"].map((status) => [level, 0, 5, status, "Alpha.Refusal.down"]),
    ]),
  ])("K11 D2 Energia Extra %i at %i PV and %i PM, status %s", (level, pv, pm, status, expected) => {
    const own = level ? [item("alpha-advantage", "Fôlego", { rules: traitRules("extraEnergy", { level }) })] : [];
    const { world, rolling } = table({}, own);
    world.edit("Mei", [set("system.health.value", pv), set("system.mana.value", pm)]);
    if (status) world.edit("Mei", [setStatus(status, true)]);
    const recharge = () => rolling([], useEnergy, "Mei");
    if (typeof expected === "string") return expect(recharge).toThrow(expected);
    recharge();
    expect([health(world, "Mei"), mana(world, "Mei")]).toEqual(expected);
  });

  test("C5 a healing spell counts, and charges, a rule that is picked for paying", () => {
    const half = { type: "multiply", amount: "0.5", value: "manaCost" };
    const cheap = trait("Sangria", "paying", half, { cost: [{ type: "health", amount: "1" }] });
    const { world, rolling, pick } = table({}, [cheap, item("alpha-spell", "Alívio", healingSpell(4, "1d6"))]);
    rolling([3], cast, "Mei", { spell: "Alívio", ...pick("Sangria") });
    expect([health(world, "Mei"), mana(world, "Mei")]).toEqual([9, 8]);
  });
});
