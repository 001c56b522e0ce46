/** A forecast draws on what earlier fights worked out. That must change nothing, fight by fight. */
import { describe, expect, it } from "vitest";
import { isCertain } from "#engine/battle/forecast.ts";
import { DEPTH, forecastOf, readyLineup } from "../support/forecast.js";
import { ageCharacter, alphaCharacter } from "../support/memory.js";
import { catalogue, readyMade } from "../support/packs.js";

/** The earlier fights are played first, so that these have something to draw on. */
function expectSameEndings(forecast, fights) {
  const endings = (everyStep) => Array.from({ length: fights }, (_, index) => forecast.endingOf(index, everyStep));
  expect(endings(false)).toEqual(endings(true));
}

describe("fights that draw on earlier ones end as those that play every step", { timeout: 60_000 * DEPTH }, () => {
  const mixed = [
    ["age", { Salteador: 8, Mapinguari: 1 }],
    ["age", { "Bruxa do Brejo": 2, "Jacaré-Açu": 1, Queixada: 2, "Mula sem Cabeça": 1 }],
    ["alpha", { "Capanga de Terno": 4, "Ninja do Metrô": 1, "Lobisomem da Sexta": 1, "Caveira de Plantão": 2 }],
    ["alpha", { Cuca: 1, "Saci Arruaceiro": 1, "Drone de Cobrança": 1 }],
  ];
  const each = ["age", "alpha"].flatMap((game) =>
    Object.keys(readyMade(`${game}-adversaries`)).map((name) => [game, { [name]: 3 }]),
  );
  it.each(DEPTH > 1 ? [...mixed, ...each] : mixed)("for the ready heroes of %s against %o", (game, counts) => {
    const { heroes, foes, supplies } = readyLineup(game, counts);
    expectSameEndings(forecastOf(heroes, foes, 40 * DEPTH, { supplies }), 20 * DEPTH);
  });

  const makers = {
    age: (kind, name, items) =>
      ageCharacter(kind, name, { constitution: 2, strength: 1, magic: 4 }, { items: items("Facão") }),
    alpha: (kind, name, items) => alphaCharacter(kind, name, { F: 1, H: 3, R: 5 }, { items: items("Arcano") }),
  };
  const spells = Object.keys(makers).flatMap((game) => {
    const { entries, items } = catalogue(game);
    const all = entries.filter(({ type, system }) => type.endsWith("-spell") && system.rules?.length);
    return all.filter((_spell, at) => DEPTH > 1 || at % 12 === 0).map(({ name }) => [name, game, items]);
  });
  it.each(spells)("with %s on both sides, in %s", (spell, game, items) => {
    const mage = (kind, name) => makers[game](kind, name, (own) => items(own, `${spell}/spell`));
    const [hero, foe] = [mage("hero", "Mei"), mage("npc", "Oni")];
    expectSameEndings(forecastOf([hero, hero], [foe, foe], 6), 6);
  });
});

it("gives the same outlook however the fights are shared out", () => {
  const { heroes, foes, supplies } = readyLineup("age", { Salteador: 8 });
  const [alone, page, worker] = [30, 0, 0].map((fights) => forecastOf(heroes, foes, fights, { supplies }));
  for (let index = 29; index >= 10; index--) page.count(index, worker.endingOf(index));
  while (page.fights < 30) page.next();
  expect(page.outlook).toEqual(alone.outlook);
}, 30_000);

it("is certain of a difficulty once the 95% interval lies in its band, or after 400 fights", () => {
  // Wilson: 55 of 100 give 45% to 64%, 45 of 100 give 36% to 55%, and 350 of 350 start at 98.9%.
  const cases = [
    [0.55, 100],
    [0.45, 100],
    [0, 50],
    [1, 350],
    [0.7, 350],
    [0.7, 400],
  ];
  expect(cases.map(([win, fights]) => isCertain(win, fights))).toEqual([true, false, true, false, false, true]);
});
