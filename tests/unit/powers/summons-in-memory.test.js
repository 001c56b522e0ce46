/** Summoned creatures as characters of the host in memory, in both games. */
import { expect, it } from "vitest";
import { playAction } from "#engine/action/play.ts";
import { calledUp } from "#engine/powers/summon-in-memory.ts";
import { CAST } from "#age/magic/rules/cast.ts";
import { duel } from "../alpha/powers-support.js";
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
