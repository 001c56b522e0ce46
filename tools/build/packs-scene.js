// A scene from one of our maps. Its walls are read from the picture, so that the two cannot disagree.
import { read } from "./files.js";
import { hashId, idOf } from "./packs-sources.js";

/** @typedef {import("./packs-sources.js").Data} Data */

const SQUARE = 100;
const FIRST_LEVEL = "defaultLevel0000";

/** By a path's class. A fence stops movement and not sight. */
const WALLS = {
  wall: { move: 20, sight: 20 },
  fence: { move: 20, sight: 0, light: 0, sound: 0 },
  door: { move: 20, sight: 20, door: 1, ds: 0 },
};

/** @type {(key: string) => string} */
export const mapPath = (key) => `systems/facanha/maps/${key}.svg`;

/**
 * The straight lines of a path, each as `[x0, y0, x1, y1]`.
 * @type {(path: string) => number[][]}
 */
export function segmentsOf(path) {
  if (!/^(\s*([ML]\d+ \d+|[HV]\d+))+\s*$/.test(path)) throw new Error(`A wall takes only M, L, H and V: ${path}`);
  const segments = [];
  let [x, y] = [0, 0];
  for (const [, command, first, second] of path.matchAll(/([MLHV])(\d+)(?: (\d+))?/g)) {
    const from = [x, y];
    if (command === "V") y = Number(first);
    else x = Number(first);
    if (second) y = Number(second);
    if (command !== "M") segments.push([...from, x, y]);
  }
  return segments;
}

/** @type {(key: string, name: string) => Data} */
export function sceneOf(key, name) {
  const picture = read(`packs/maps/${key}.svg`);
  const [, width, height] = /viewBox="0 0 (\d+) (\d+)"/.exec(picture) ?? [];
  const walls = Object.entries(WALLS).flatMap(([kind, fields]) =>
    [...picture.matchAll(new RegExp(`<path class="${kind}" d="([^"]+)"`, "g"))]
      .flatMap(([, path = ""]) => segmentsOf(path))
      .map((c) => ({ _id: hashId(`${key} ${c.join()}`), c, ...fields })),
  );
  const background = { src: mapPath(key) };
  return {
    _id: idOf(key),
    name,
    width: Number(width),
    height: Number(height),
    padding: 0,
    grid: { type: 1, size: SQUARE, distance: 1.5, units: "m" },
    // v13 reads the first and v14 the second, whether or not it migrates what an adventure holds.
    background,
    levels: [{ _id: FIRST_LEVEL, name, background }],
    tokenVision: true,
    environment: { globalLight: { enabled: true } },
    // The navigation bar would name a place before the heroes know of it.
    navigation: false,
    tokens: [],
    walls,
  };
}
