import { describe, expect, it } from "vitest";
import { difficultyOf } from "#engine/battle/forecast.ts";
import { packDocuments } from "../../../tools/build/packs-documents.js";
import { segmentsOf } from "../../../tools/build/packs-scene.js";
import { forecastOf, readyLineup } from "../support/forecast.js";

const adventures = packDocuments({ name: "adventures", type: "Adventure" });

/** The heroes' share of wins, as the encounter's sheet has it when they are rested. */
function winAgainst(game, { system }) {
  const counts = {};
  for (const { name, count } of system.foes) counts[name] = (counts[name] ?? 0) + count;
  const { heroes, foes, supplies } = readyLineup(game, counts);
  return forecastOf(heroes, foes, 400, { supplies }).outlook.win;
}

const side = ([x0, y0, x1, y1], x, y) => Math.sign((x1 - x0) * (y - y0) - (y1 - y0) * (x - x0));
const crosses = (a, b) => side(a, b[0], b[1]) !== side(a, b[2], b[3]) && side(b, a[0], a[1]) !== side(b, a[2], a[3]);

it("each game has an adventure", () => {
  expect(adventures.map(({ flags }) => flags.facanha.adventure.game)).toEqual(["age", "alpha"]);
});

describe.each(adventures)("$name", ({ flags, items, scenes, journal }) => {
  const { game, party } = flags.facanha.adventure;
  const encounters = items.filter(({ type }) => type === `${game}-encounter`);

  it.each([
    [0, "easy"],
    [1, "hard"],
  ])("its fight %i is %s for the ready heroes", { timeout: 120_000 }, (index, band) => {
    const win = winAgainst(game, encounters[index]);
    expect(difficultyOf(win), `they win ${win}`).toBe(band);
  });

  it("its journal starts everything that is prepared for it, in order", () => {
    const started = [...JSON.stringify(journal).matchAll(/\[\[\/iniciar Item\.(\w+)/g)].map(([, id]) => id);
    expect(started).toEqual(items.map(({ _id }) => _id));
  });

  it("each fight begins on one of its maps, with no wall between the sides", () => {
    for (const { system } of encounters) {
      const { walls } = scenes.find(({ _id }) => system.place.scene === `Scene.${_id}`);
      const { x, y } = system.place.party;
      const isFirst = walls === scenes[0].walls;
      const heroes = isFirst ? party.map(([left, top]) => [left + 50, top + 50]) : [[x, y]];
      const lines = heroes.flatMap((hero) => system.foes.map(({ at }) => [...hero, at.x, at.y]));
      expect(walls.length).toBeGreaterThan(10);
      expect(lines.filter((line) => walls.some(({ c, sight }) => sight && crosses(c, line)))).toEqual([]);
    }
  });
});

it("a map's walls are the straight lines of its paths", () => {
  expect(segmentsOf("M0 100H200V300M5 5L0 0")).toEqual([
    [0, 100, 200, 100],
    [200, 100, 200, 300],
    [5, 5, 0, 0],
  ]);
  expect(() => segmentsOf("M0 0h100")).toThrow("takes only M, L, H and V");
});
