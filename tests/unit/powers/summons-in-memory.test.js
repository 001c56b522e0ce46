/** Summoned creatures as characters of the host in memory, in both games. */
import { describe, expect, it } from "vitest";
import { playAction } from "#engine/action/play.ts";
import { calledUp } from "#engine/powers/summon-in-memory.ts";
import { CAST } from "#age/magic/rules/cast.ts";
import { duel } from "../alpha/powers-support.js";
import { forecastOf } from "../support/forecast.js";
import { ageCharacter, ageWorld, alphaCharacter, alphaWorld, health, item, mana } from "../support/memory.js";
import { catalogue, readyMade, use } from "../support/packs.js";
import { mouldsFor } from "../support/summons.js";

/** Adds a character's creatures to its world, and gives them. */
function brought(world, who) {
  const summoner = world.character(who);
  const all = calledUp(world.game.vocabulary, summoner, mouldsFor(world.game, [summoner]));
  return all.map(({ character }) => world.character(world.add(character)));
}

it("two trolls of R3 have 15 PV, their trait and their owner", () => {
  const { world } = duel(["Arcano", "Monstros do Pântano"]);
  use(world, "Ana", "Monstros do Pântano", { spent: 6 });
  const seen = brought(world, "Ana").map(({ id, name, owner, items }) => [
    name,
    owner,
    health(world, id),
    items[0].name,
  ]);
  expect(seen).toEqual([1, 2].map((number) => [`Troll ${number}`, "Ana", 15, "Carne de Troll"]));
});

it("one that obeys nobody fights for no side", () => {
  const { world } = duel(["Arcano", "Pacto com a Serpente"]);
  use(world, "Ana", "Pacto com a Serpente");
  expect(brought(world, "Ana")).toEqual([]);
});

it("a copy has its model's numbers", () => {
  const actors = [{ uuid: "Actor.model", name: "Capanga de Terno" }];
  const rules = [{ when: { type: "use" }, do: [{ type: "summonActor", actors }], until: { type: "fight" } }];
  const world = alphaWorld([
    alphaCharacter("npc", "Chefe", { R: 1 }, { items: [item("alpha-advantage", "Apito", { rules })] }),
  ]);
  use(world, "Chefe", "Apito");
  const model = readyMade("alpha-adversaries")["Capanga de Terno"];
  expect(brought(world, "Chefe").map(({ system }) => system.characteristics)).toEqual([model.system.characteristics]);
});

it.each([
  [[6, 5, 4], 7, 2],
  [[1, 2, 3], 3, 0],
])("AGE's Chamado do Mato, rolling %j for %i PM, brings %i wolves of Defesa 12", (dice, cost, count) => {
  const more = { items: catalogue("age").items("Chamado do Mato"), system: { mana: { override: 20 } } };
  const world = ageWorld([ageCharacter("hero", "Iara", { magic: 3 }, more)]);
  world.dice.push(...dice);
  playAction(world, CAST, "Iara", { spell: "Chamado do Mato", cost });
  const wolves = brought(world, "Iara").map(({ numbers, items }) => [numbers.defense, items[0].name]);
  expect([mana(world, "Iara"), wolves]).toEqual([20 - cost, Array(count).fill([12, "Dentes de Fera"])]);
});

describe("in a forecast", () => {
  const pool = { mana: { override: 12 } };
  const mage = (...names) =>
    alphaCharacter("hero", "Ana", { H: 1, R: 3, A: 1 }, { items: catalogue("alpha").items(...names), system: pool });
  const ogre = (...names) =>
    alphaCharacter("npc", "Ogro", { F: 2, H: 2, R: 3, A: 1 }, { items: catalogue("alpha").items(...names) });
  const druid = (...names) =>
    ageCharacter(
      "hero",
      "Iara",
      { constitution: 4, magic: 4 },
      { items: catalogue("age").items(...names), system: pool },
    );
  const bandit = readyMade("age-adversaries").Salteador;
  const schooled = (name) => ({
    ...mage(name),
    items: mage("Arcano", name).items.filter((one) => ["Arcano", name].includes(one.name)),
  });

  /** Each move of some fights, by its maker's name. */
  const movesIn = (forecast) =>
    [0, 1, 2, 3, 4].map((index) =>
      forecast
        .sample(index)
        .told.flatMap(({ who, targets }) =>
          who ? { by: forecast.nameOf(who), at: targets.map((one) => forecast.nameOf(one)) } : [],
        ),
    );

  it.each([
    ["trolls", () => schooled("Monstros do Pântano"), () => schooled("Arcano"), ogre, /^Troll/],
    ["kobolds", () => schooled("Praga de Kobolds"), () => schooled("Arcano"), ogre, /^Kobold/],
    ["AGE's wolves", () => druid("Chamado do Mato"), druid, () => bandit, /^Lobo-guará/],
  ])("%s attack their summoner's foe, and so win more fights", (_name, summoner, alone, foe, creature) => {
    const [helped, unhelped] = [summoner, alone].map((hero) => forecastOf([hero()], [foe()], 100));
    const aimedAt = movesIn(helped)
      .flat()
      .flatMap(({ by, at }) => (creature.test(by) ? at : []));
    expect([...new Set(aimedAt)]).toEqual([foe().name]);
    expect(helped.outlook.win).toBeGreaterThan(unhelped.outlook.win + 0.2);
    expect([helped.outlook.unplayed, helped.outlook.heroes.length]).toEqual([[], 1]);
  });

  it("a foe's minions fight the heroes", () => {
    const moves = movesIn(forecastOf([mage()], [ogre("Grunts")], 1)).flat();
    expect([...new Set(moves.flatMap(({ by, at }) => (by.startsWith("Capanga") ? at : [])))]).toEqual(["Ana"]);
  });

  it("they go as their summoner falls, and the fight is lost", () => {
    const frail = { ...schooled("Monstros do Pântano") };
    frail.system = { ...frail.system, health: { value: 1, override: null } };
    const forecast = forecastOf([frail], [ogre(), ogre(), ogre()], 100);
    const { lose, heroes } = forecast.outlook;
    expect(lose).toBeGreaterThan(0.5);
    expect(heroes[0].fall).toBe(lose);
  });
});
