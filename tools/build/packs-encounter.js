// An encounter's entry names its foes, allies and treasure by their keys, and a challenge's its opponent.
// packs/README.md has the format.
import { entriesOf, idOf } from "./packs-sources.js";

/** @typedef {import("./packs-sources.js").Data} Data */

/** @type {(point?: [number, number]) => { x: number | null, y: number | null }} */
const spotOf = (point) => ({ x: point?.[0] ?? null, y: point?.[1] ?? null });

/**
 * A key's value is a count, a `{ count, at }`, or a list of those for groups that stand apart.
 * @type {(pack: string, documentName: string, counts: Data) => Data[]}
 */
const rowsOf = (pack, documentName, counts) =>
  Object.entries(counts).flatMap(([key, groups]) => {
    const entry = entriesOf(pack).find((one) => one.key === key);
    if (!entry) throw new Error(`packs/${pack} has no entry called ${key}`);
    const row = { uuid: `Compendium.facanha.${pack}.${documentName}.${idOf(key)}`, name: entry.data.name };
    return [groups].flat().map((group) => {
      if (typeof group === "number") return { ...row, count: group };
      return { ...row, count: group.count ?? 1, at: spotOf(group.at) };
    });
  });

/**
 * The `system` of an encounter of a game.
 * @type {(game: string, fields: Data) => Data}
 */
export const encounterSystem = (game, { foes = {}, allies = {}, treasure = {}, place, ...system }) => ({
  ...system,
  foes: rowsOf(`${game}-adversaries`, "Actor", foes),
  allies: rowsOf(`${game}-adversaries`, "Actor", allies),
  treasure: rowsOf(`${game}-items`, "Item", treasure),
  ...(place && {
    place: { scene: `Scene.${idOf(place.scene)}`, foes: spotOf(place.foes), party: spotOf(place.party) },
  }),
});

/**
 * The `system` of a challenge of a game.
 * @type {(game: string, fields: Data) => Data}
 */
export const challengeSystem = (game, { opponent, ...system }) => ({
  ...system,
  opponent: opponent ? rowsOf(`${game}-adversaries`, "Actor", { [opponent]: 1 })[0]?.uuid : "",
});
