/** K14, K15: what a forecast makes of a turn. */
import { expect, it } from "vitest";
import { forecastOf } from "../support/forecast.js";
import { alphaCharacter } from "../support/memory.js";
import { items } from "./powers-support.js";

const WALL = alphaCharacter("npc", "Rex", { R: 60 }, { system: { dodge: { order: "never" } } });

/** The names of Ana's moves in each of the first rounds, against a foe who hardly hurts her. */
function rounds(held, stats, count = 1) {
  const ana = alphaCharacter(
    "hero",
    "Ana",
    { F: 3, H: 2, R: 20, A: 9, ...stats },
    { items: items(...held).filter(({ type, name }) => !type.endsWith("spell") || held.includes(name)) },
  );
  const forecast = forecastOf([ana], [WALL], 3);
  const own = forecast.sample(0).told.filter(({ who }) => who.includes("hero") || who.includes("Ana"));
  return Array.from({ length: count }, (_, at) =>
    own.flatMap(({ round, name, label }) => (round === at + 1 ? (name ?? label) : [])).sort(),
  );
}

const MELEE = "Alpha.Attack.Melee";

it("Membros Extras gives one more blow a round", () => {
  expect(rounds(["Membros Extras"], {}, 2)).toEqual([
    [MELEE, "Golpe extra"],
    [MELEE, "Golpe extra"],
  ]);
});

it("a Dragão claws, bites and lashes besides its attack", () => {
  expect(rounds(["Dragão"], {})[0]).toEqual(expect.arrayContaining([MELEE, "Cauda", "Garras", "Mordida"]));
});

it("Planta Piranha gives one more Ataque Especial a turn, and nothing else", () => {
  expect(rounds(["Planta Piranha", "Ataque Especial"], {})).toEqual([["Ataque Especial", "Ataque Especial"]]);
  expect(rounds(["Planta Piranha"], {})).toEqual([[MELEE]]);
});

it("Mata-Dragão is cast in the third turn", () => {
  const prepare = ["Alpha.Windup.Button"];
  expect(rounds(["Mata-Dragão", "Arcano"], { F: 0, H: 0 }, 3)).toEqual([prepare, prepare, ["Mata-Dragão"]]);
});

it.each([[["Mata-Dragão", "Arcano"]], [["Planta Piranha", "Ataque Especial", "Membros Extras", "Coice"]]])(
  "with %s, fights that draw on earlier ones end as those that play every step",
  (held) => {
    const fighter = (kind, name) => alphaCharacter(kind, name, { F: 1, H: 1, R: 7 }, { items: items(...held) });
    const forecast = forecastOf([fighter("hero", "Mei")], [fighter("npc", "Oni")], 8);
    const endings = (everyStep) => Array.from({ length: 8 }, (_, index) => forecast.endingOf(index, everyStep));
    expect(endings(false)).toEqual(endings(true));
  },
);
