/** A forecast plays the words that shape attacks. Its fights are seeded. */
import { expect, it } from "vitest";
import { ATTACK } from "#alpha/attack/rules/make-attack.ts";
import { playAction } from "#engine/action/play.ts";
import { forecastOf } from "../support/forecast.js";
import { alphaCharacter } from "../support/memory.js";
import { duel, items } from "./powers-support.js";

/** Two heroes who hold some items, against one who is a match for both. */
function winWith(held) {
  const hero = (name) => alphaCharacter("hero", name, { F: 2, H: 2, R: 3, A: 3 }, { items: items(...held) });
  const boss = alphaCharacter("npc", "Rex", { F: 4, H: 3, R: 5, A: 2 });
  return forecastOf([hero("Ana"), hero("Bia")], [boss], 150).outlook.win;
}

it.each([
  ["Matilha", []],
  ["Coice", []],
  ["Ladino", []],
  ["Guerreiro Veloz", []],
  ["A Lança Infalível de Talude", ["Arcano"]],
  ["Fome de Megalokk", ["Arcano"]],
])("heroes win more often with %s", (name, others) => {
  expect(winWith([name, ...others])).toBeGreaterThan(winWith(others) + 0.05);
});

it("a blow that does no damage still sets its rules off where no receipts are kept", () => {
  const d = duel("Paralisia/advantage");
  d.world.dice.push(5, 1, 6);
  playAction(d.world, ATTACK, "Ana", { power: "Paralisia:0", targets: ["Rex"] });
  expect(d.statuses("Rex")).toEqual(["paralysed"]);
});
