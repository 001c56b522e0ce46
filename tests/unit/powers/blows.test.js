/** The words about blows that both games have, and those that no entry of the compendia plays. */
import { describe, expect, it } from "vitest";
import { WEAPON_ATTACK } from "#age/attack/rules/weapon-attack.ts";
import { ATTACK } from "#alpha/attack/rules/make-attack.ts";
import { playAction } from "#engine/action/play.ts";
import { beginAndLand } from "#engine/action/action.ts";
import { powerAction } from "#engine/action/power.ts";
import { ageCharacter, ageWorld, alphaCharacter, alphaWorld, health, item, statuses } from "../support/memory.js";
import { catalogue, use } from "../support/packs.js";

const power = (type, rule) =>
  item(type, "Power", { rules: [{ when: { type: "use" }, to: { type: "targets" }, ...rule }] });
const GAMES = {
  age: (rule) =>
    ageWorld([ageCharacter("hero", "Ana", {}, { items: [power("age-gear", rule)] }), ageCharacter("hero", "Rex")]),
  alpha: (rule) =>
    alphaWorld([
      alphaCharacter("hero", "Ana", { R: 2 }, { items: [power("alpha-gear", rule)] }),
      alphaCharacter("hero", "Rex", { R: 2 }),
    ]),
};
const owesTest = ({ system }) => (system.death?.owed ?? Object.values(system.owed).filter(Boolean)).length > 0;

describe("slaying", () => {
  it.each([
    ["age", "dead", ["dead", "defeated"], false],
    ["age", "zero", ["defeated"], true],
    ["age", "unconscious", ["defeated", "stable"], false],
    ["alpha", "dead", ["dead", "defeated"], false],
    ["alpha", "zero", ["defeated"], true],
    ["alpha", "unconscious", ["defeated", "unconscious"], false],
  ])("in %s leaves one %s, and is undone whole", (game, fate, left, owes) => {
    const world = GAMES[game]({ do: [{ type: "slay", fate }], cost: [{ type: "allHealth" }] });
    const seen = () => [
      health(world, "Ana"),
      health(world, "Rex"),
      statuses(world, "Rex"),
      owesTest(world.character("Rex")),
    ];
    const before = seen();
    const choice = { power: "Power:0", targets: ["Rex"] };
    const done = world.run(beginAndLand(powerAction(world.game), world.snapshot, { who: "Ana", key: "" }, choice));
    expect(seen()).toEqual([0, 0, left, owes]);
    world.void(done);
    expect(seen()).toEqual(before);
  });
});

it("a throw states its metres, and changes nothing", () => {
  const world = GAMES.age({ do: [{ type: "push", amount: "2 * 3" }] });
  const before = world.character("Rex");
  expect(use(world, "Ana", "Power", { targets: ["Rex"] }).amounts[0].total).toBe(6);
  expect(world.character("Rex")).toEqual(before);
});

it("allies on the same foe add to an AGE attack", () => {
  const { entries, items } = catalogue("age");
  const [weapon] = items(entries.find(({ type }) => type === "age-weapon").name);
  const rule = {
    when: { type: "attacking" },
    if: [{ type: "allies" }],
    do: [{ type: "add", amount: "aliados", value: "attack" }],
  };
  const totalAmong = (...members) => {
    const ana = ageCharacter("hero", "Ana", {}, { items: [weapon, item("age-gear", "Flank", { rules: [rule] })] });
    const world = ageWorld([ana, ageCharacter("hero", "Bia"), ageCharacter("hero", "Cid"), ageCharacter("npc", "Rex")]);
    world.startFight(members);
    world.dice.push(1, 2, 3);
    return playAction(world, WEAPON_ATTACK, "Ana", { weapon: weapon.id, targets: [{ who: "Rex" }] }).record.outcome
      .total;
  };
  expect(totalAmong("Ana", "Bia", "Cid", "Rex") - totalAmong("Ana", "Rex")).toBe(2);
});

it("a harmless 3D&T attack hands its margin to the rest of its rule", () => {
  const attack = { type: "attack", amount: "2d", harm: "harmless" };
  const world = GAMES.alpha({
    do: [attack, { type: "damage", amount: "margem" }],
    resisted: { type: "test", result: "halves" },
  });
  world.dice.push(4, 5, 1, 2);
  playAction(world, ATTACK, "Ana", { power: "Power:0", targets: ["Rex"] });
  // FA 9 against FD 1, halved.
  expect(health(world, "Rex")).toBe(6);
});
