import { describe, expect, it } from "vitest";
import { AGE } from "#age/game.ts";
import { AGE_HAZARDS } from "#age/hazard/rules/tests.ts";
import { playAction } from "#engine/action/play.ts";
import { chanceToPass } from "#engine/hazard/odds.ts";
import { dialectOf } from "#engine/hazard/hazard.ts";
import { setStatus } from "#engine/change.ts";
import { faultsOf } from "#engine/powers/read.ts";
import { meet, shippedHazards } from "../support/hazards.js";
import { ageCharacter, ageWorld, health, item, statuses } from "../support/memory.js";

const SHIPPED = shippedHazards("age");
const asWord = (test) => (test.attribute === "none" ? null : { type: "test", ...test });
const shipped = (name) => ({
  ...SHIPPED[name],
  notice: asWord(SHIPPED[name].notice),
  disarm: asWord(SHIPPED[name].disarm),
});

const TWOS = { constitution: 2, dexterity: 2, strength: 2, intelligence: 2, magic: 2, perception: 2, willpower: 2 };
/** Every attribute is 2, RD is 2 and Saúde is 20. */
const hero = (name, ...items) => ageCharacter("hero", name, TWOS, { system: { reduction: { natural: 2 } }, items });
const [LOW, HIGH] = [
  [1, 2, 3],
  [6, 5, 4],
];
/** Three dice that come to a total with an attribute of 2. */
const totalling = (total) => [0, 1, 2].map((die) => Math.floor((total - 2 + die) / 3));

describe("the shipped hazards", () => {
  // Each step is the total that just fails, and then the dice of the consequence. A8: NA 9 is 1d6, and each 2 more add a die.
  const CASES = {
    "Besta Escondida": { notice: 13, disarm: 11, steps: [[12, 3, 4]], lost: 5 },
    "Fosso de Estacas": { notice: 11, steps: [[12, 3, 4, 5]], lost: 10, has: ["prone"] },
    "Poço Envenenado": { notice: 13, steps: [[12, 3, 4]], lost: 7, fatigue: 1 },
    "Agulha na Fechadura": { notice: 15, disarm: 13, steps: [[12], [12, 2, 3, 4]], lost: 10 },
    Desabamento: { notice: 13, disarm: 15, steps: [[14, 2, 3, 4, 5]], lost: 12, has: ["prone"] },
    "Queda da Pinguela": { steps: [[10, 3, 4]], lost: 7, has: ["prone"] },
    "Paiol em Chamas": { steps: [[12, 3, 4, 5], [10]], lost: 10, fatigue: 1 },
    Correnteza: { steps: [[12, 4]], lost: 4, fatigue: 1 },
    "Rede de Caçador": { notice: 11, disarm: 9, steps: [[12]], lost: 0, has: ["restrained"] },
    "Runa do Sono": { notice: 13, disarm: 13, steps: [[12]], lost: 0, has: ["unconscious"] },
  };

  it("are ten, each with a case", () => expect(Object.keys(SHIPPED).sort()).toEqual(Object.keys(CASES).sort()));

  it.each(Object.entries(CASES))("%s", (name, { notice, disarm, steps, lost, has = [], fatigue = 0 }) => {
    const world = ageWorld([hero("Iara")]);
    const start = () => meet(world, AGE_HAZARDS, shipped(name), ["Iara"]);
    if (disarm)
      expect(
        start()
          .roll("Iara", ...totalling(notice))
          .roll("Iara", ...totalling(disarm))
          .stage(),
      ).toBe("disarmed");
    else if (notice)
      expect(
        start()
          .roll("Iara", ...totalling(notice))
          .stage(),
      ).toBe("avoided");
    const table = start();
    if (notice) table.roll("Iara", ...totalling(notice - 1));
    for (const [total, ...dice] of steps) table.roll("Iara", ...totalling(total), ...dice);
    expect(table.waits()).toEqual([]);
    const { system } = world.character("Iara");
    expect([20 - health(world, "Iara"), statuses(world, "Iara"), system.fatigue]).toEqual([lost, has, fatigue]);
  });
});

describe("a hazard's course", () => {
  const three = () => ageWorld(["A", "B", "C"].map((name) => hero(name)));
  const found = (world) =>
    meet(world, AGE_HAZARDS, shipped("Besta Escondida"), ["A", "B", "C"])
      .roll("A", ...HIGH)
      .roll("B", ...HIGH)
      .roll("C", ...LOW);

  it("waits, once found, for those who noticed", () =>
    expect(found(three()).waits()).toEqual(["A disarm", "B disarm"]));

  it("springs on whoever fails to disarm it and whoever did not notice", () =>
    expect(
      found(three())
        .roll("B", ...LOW)
        .waits(),
    ).toEqual(["B resist", "C resist"]));

  it("springs on those who did not notice, or on nobody, as the narrator rules", () => {
    expect(found(three()).rule("sprung").waits()).toEqual(["C resist"]);
    expect(found(three()).rule("avoided").waits()).toEqual([]);
  });

  it("spares whoever dodged the needle its poison", () => {
    const world = three();
    const table = meet(world, AGE_HAZARDS, shipped("Agulha na Fechadura"), ["A"])
      .roll("A", ...LOW)
      .roll("A", ...HIGH);
    expect([table.waits(), health(world, "A")]).toEqual([[], 20]);
  });

  it("halves before RD, and spares the condition, on a test that halves", () => {
    const world = three();
    meet(world, AGE_HAZARDS, shipped("Desabamento"), ["A"])
      .roll("A", ...LOW)
      .roll("A", ...HIGH, 3, 4, 4, 4);
    expect([health(world, "A"), statuses(world, "A")]).toEqual([15, []]);
  });

  it("leaves the whole damage, and nothing that lasts, on a test that spares", () => {
    const world = three();
    const verbs = [
      { type: "damage", amount: "7" },
      { type: "condition", status: "blind" },
    ];
    const rule = {
      when: { type: "use" },
      do: verbs,
      until: { type: "turns" },
      resisted: { type: "test", result: "spares" },
    };
    meet(world, AGE_HAZARDS, { rules: [rule] }, ["A", "B"])
      .roll("A", ...HIGH)
      .roll("B", ...LOW);
    expect(["A", "B"].map((who) => [health(world, who), statuses(world, who)])).toEqual([
      [15, []],
      [15, ["blind"]],
    ]);
  });

  it("asks no roll of the unconscious, but for their bodies'", () => {
    const world = three();
    world.apply("A", [setStatus("unconscious", true)]);
    const table = meet(world, AGE_HAZARDS, shipped("Agulha na Fechadura"), ["A"]);
    table.roll("A").roll("A", ...HIGH, 2, 2, 2);
    expect(health(world, "A")).toBe(16);
  });

  it("is not held up by someone who no longer exists", () => {
    const world = three();
    const table = meet(world, AGE_HAZARDS, shipped("Besta Escondida"), ["A", "B"]);
    world.remove("B");
    expect(table.roll("A", ...LOW).waits()).toEqual(["A resist"]);
  });

  it("plays two rules that are alike, each once", () => {
    const world = three();
    const rule = { when: { type: "use" }, do: [{ type: "damage", amount: "5" }] };
    playAction(world, meet(world, AGE_HAZARDS, { rules: [rule, rule] }, ["A"]).action, "", ["A", "B"]);
    expect(["A", "B", "C"].map((who) => health(world, who))).toEqual([14, 14, 20]);
  });
});

describe("its tests", () => {
  it("C2, T4: count the focus that they name, and give PF", () => {
    const world = ageWorld([hero("Iara", item("age-focus", "prontidao"))]);
    const { run } = meet(world, AGE_HAZARDS, shipped("Besta Escondida"), ["Iara"]).roll("Iara", 2, 2, 5);
    expect(run.victims[0].notice).toMatchObject({ success: true, record: { outcome: { total: 13, stuntPoints: 5 } } });
  });

  it("have the odds of 3d6", () => {
    const { snapshot } = ageWorld([hero("Iara")]);
    const test = { word: shipped("Besta Escondida").notice, purpose: "notice" };
    expect(chanceToPass(AGE_HAZARDS, snapshot, "Iara", test)).toBeCloseTo(108 / 216, 12);
  });
});

it.each([
  { cost: [{ type: "mana", amount: "1" }] },
  { to: { type: "targets" } },
  { when: { type: "hit" } },
  { do: [{ type: "damage", amount: "Força" }] },
  { do: [{ type: "condition", status: "prone" }], until: { type: "kept" } },
  { resisted: { type: "test", result: "spares" } },
])("its editor refuses what needs a user or does nothing: %j", (parts) => {
  const rule = { when: { type: "use" }, do: [{ type: "hazardDamage" }] };
  expect(faultsOf(dialectOf(AGE), rule, "age-hazard")).toEqual([]);
  expect(faultsOf(dialectOf(AGE), { ...rule, ...parts }, "age-hazard")).not.toEqual([]);
});
