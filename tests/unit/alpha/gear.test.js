/** Every piece of 3D&T gear in the compendium that holds rules, played in memory. */
import { expect, it } from "vitest";
import { gatherInitiative } from "#alpha/turns/rules/turns.ts";
import { set } from "#engine/change.ts";
import { duel, entries } from "./powers-support.js";

/** Ana holds two of the thing. */
function withTwo(name, options) {
  const d = duel(name, options);
  d.world.edit("Ana", [{ op: "set", item: d.ana().items[0].id, path: "system.quantity", value: 2 }]);
  return Object.assign(d, { left: () => d.ana().items[0].system.quantity });
}

const skill = (name, id) =>
  duel(name).test({ situation: "skill", skill: id }) - duel([]).test({ situation: "skill", skill: id });

const healing = (name) => {
  const d = withTwo(name, { own: { R: 4 } }).hurt(1);
  d.use(name);
  return [d.pv(), d.left()];
};

// With 2 in everything, Ana has 10 PV and 10 PM, and her FA and FD are 4 + 1d.
const CASES = {
  "Maleta de Médico": [(n) => [skill(n, "Medicina"), skill(n, "Crime")], [1, 0]],
  "Ferramentas de Ladino": [(n) => [skill(n, "Medicina"), skill(n, "Crime")], [0, 1]],
  "Poção de Cura": [healing, [6, 1]],
  "Poção de Cura Maior": [healing, [11, 1]],
  "Poção de Magia": [
    (n) => {
      const d = withTwo(n);
      d.world.edit("Ana", [set("system.mana.value", 2)]);
      d.use(n);
      return [d.pm(), d.left()];
    },
    [7, 1],
  ],
  "Elixir de Ogro": [
    (n) => {
      const d = withTwo(n).fight(6, 1);
      d.use(n);
      return [d.stats(), d.rounds(4).stats(), d.left()];
    },
    ["42222", "22222", 1],
  ],
  "Bomba de Pavio": [
    (n) => {
      const d = withTwo(n);
      return [d.fa([3, 4, 1], { power: n }), d.left()];
    },
    [9, 1],
  ],
  "Espada Encantada": [
    (n) => [duel(n).fa([3, 3]), duel(n).attack([3, 3]).attacker.damageTypes.includes("magic")],
    [8, true],
  ],
  "Arco do Vendaval": [(n) => duel(n).stats(), "22223"],
  "Manto Protetor": [(n) => duel(n).fd([3, 3]), 8],
  "Botas Ligeiras": [
    (n) => {
      const bonus = (d) => gatherInitiative(d.ana(), 3).total;
      return bonus(duel(n)) - bonus(duel([]));
    },
    2,
  ],
  "Anel de Reserva": [(n) => duel(n).ana().numbers.max.mana, 15],
};

it.each(Object.entries(CASES))("%s", (name, [play, expected]) => expect(play(name)).toEqual(expected));

it("all gear that holds rules has a case", () => {
  const ruled = entries.filter(({ system }) => system.rules && "price" in system).map(({ name }) => name);
  expect(ruled.sort()).toEqual(Object.keys(CASES).sort());
});
