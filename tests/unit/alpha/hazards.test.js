import { describe, expect, it } from "vitest";
import { ALPHA_HAZARDS } from "#alpha/hazard/rules/tests.ts";
import { chanceToPass } from "#engine/hazard/odds.ts";
import { meet, shippedHazards } from "../support/hazards.js";
import { alphaCharacter, alphaWorld, health, item, statuses } from "../support/memory.js";

const SHIPPED = shippedHazards("alpha");

function asWord({ test, modifier, skill, difficulty }) {
  if (test === "none") return null;
  return test === "skill" ? { type: "skill", skill, difficulty } : { type: "test", characteristic: test, modifier };
}

const shipped = (name) => ({
  ...SHIPPED[name],
  notice: asWord(SHIPPED[name].notice),
  disarm: asWord(SHIPPED[name].disarm),
});

/** H4, R4 and A2, with 20 PV. */
const worldWith = (...items) => alphaWorld([alphaCharacter("hero", "Kai", { H: 4, R: 4, A: 2 }, { items })]);
const trait = (word, more) =>
  item("alpha-advantage", "Dom", { rules: [{ when: { type: "always" }, do: [word], ...more }] });
const sprung = (world, name) => meet(world, ALPHA_HAZARDS, shipped(name), ["Kai"]).rule("sprung");
const sixths = (world, word, purpose) =>
  Math.round(6 * chanceToPass(ALPHA_HAZARDS, world.snapshot, "Kai", { word, purpose }));

describe("the shipped hazards", () => {
  // `notice` and `disarm` are the highest faces that pass with no training (T1, T4). Each step is the lowest face that
  // fails, and then the dice of the consequence, against an FD of A alone (K4, V3).
  const CASES = {
    "Dardos na Parede": { notice: 1, disarm: 1, steps: [[4, 5], [5]], lost: 5, has: ["poisoned"] },
    Alçapão: { notice: 2, disarm: 3, steps: [[5, 3, 4]], lost: 5 },
    "Beira do Abismo": { steps: [[4, 3, 4, 5]], lost: 10 },
    "Bebedouro Batizado": { notice: 1, steps: [[5, 4]], lost: 4, has: ["exhausted"] },
    "Pedra Rolante": { notice: 1, disarm: 2, steps: [[4, 3, 4, 5]], lost: 10 },
    "Grade de Laser": { disarm: 0, steps: [[3, 3, 4]], lost: 5 },
    "Piso Eletrificado": { notice: 3, disarm: 3, steps: [[3, 4], [5]], lost: 5, has: ["paralysed"] },
    "Gás do Sono": { notice: 2, disarm: 1, steps: [[4]], lost: 0, has: ["asleep"] },
    "Teia Gigante": { notice: 1, steps: [[5]], lost: 0, has: ["defenceless"] },
    "Selo Explosivo": { notice: 1, disarm: 2, steps: [[5, 3, 4], [5]], lost: 7, has: ["blind"] },
  };

  it("are ten, each with a case", () => expect(Object.keys(SHIPPED).sort()).toEqual(Object.keys(CASES).sort()));

  it.each(Object.entries(CASES))("%s", (name, { notice, disarm, steps, lost, has = [] }) => {
    const world = worldWith();
    const chances = ["notice", "disarm"].map((path) =>
      shipped(name)[path] ? sixths(world, shipped(name)[path], path) : undefined,
    );
    expect(chances).toEqual([notice, disarm]);
    const table = sprung(world, name);
    for (const dice of steps) table.roll("Kai", ...dice);
    expect(table.waits()).toEqual([]);
    expect([20 - health(world, "Kai"), statuses(world, "Kai")]).toEqual([lost, has]);
  });
});

describe("K9: armour against a trap's fire", () => {
  it.each([
    ["extraArmour", 8],
    ["vulnerability", 12],
    ["invulnerability", 1],
  ])("%s leaves %i of 12", (effect, lost) => {
    const world = worldWith(trait({ type: "protection", effect, damageTypes: ["fire"] }));
    sprung(world, "Grade de Laser").roll("Kai", 6, 6, 6);
    expect(20 - health(world, "Kai")).toBe(lost);
  });

  it("halves what gets past it", () => {
    const world = worldWith();
    sprung(world, "Pedra Rolante").roll("Kai", 1, 4, 4, 4);
    expect(health(world, "Kai")).toBe(15);
  });
});

describe("its tests", () => {
  const { notice } = shipped("Dardos na Parede");
  const resisting = (name, index) =>
    meet(worldWith(), ALPHA_HAZARDS, shipped(name), ["Kai"]).hazard.rules[index].resisted;

  it("T4: any listed skill or specialisation is training", () => {
    const specialist = item("alpha-skill", "Truques", { specialisations: [{ name: "armadilhas" }] });
    const worlds = [item("alpha-skill", "Crime"), specialist, item("alpha-skill", "Arte")].map((one) => worldWith(one));
    expect(worlds.map((world) => sixths(world, notice, "notice"))).toEqual([5, 5, 1]);
  });

  it("T4: a hard task is not offered to the untrained", () => {
    const world = worldWith();
    const table = meet(world, ALPHA_HAZARDS, shipped("Grade de Laser"), ["Kai"]);
    expect(table.action.steps.disarm.options(world.snapshot, {}, table.run, 0)).toEqual([]);
    expect(() => table.roll("Kai", 1)).toThrow("Hazard.CannotDisarm");
  });

  it("count a bonus against poison only against poison", () => {
    const bonus = { type: "add", amount: "+1", value: "test" };
    const world = worldWith(trait(bonus, { when: { type: "testing" }, if: [{ type: "threat", threats: ["poison"] }] }));
    expect(sixths(world, resisting("Dardos na Parede", 1), "resist")).toBe(5);
    expect(sixths(world, resisting("Piso Eletrificado", 1), "resist")).toBe(4);
  });

  it("are not asked of one who is immune, or who does not breathe", () => {
    const immune = worldWith(trait({ type: "shrugs", threats: ["poison"] }));
    sprung(immune, "Bebedouro Batizado").roll("Kai");
    expect([health(immune, "Kai"), statuses(immune, "Kai")]).toEqual([20, []]);
    expect(sprung(worldWith(trait({ type: "trait", effect: "breathless" })), "Gás do Sono").waits()).toEqual([]);
  });
});
