// The order of the source's folders, and the lint rules that hold it. See CONTRIBUTING.md.
import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "./build/files.js";

/**
 * Each layer with its folders, lowest first. A folder imports only from those before it. A game's pure `rules/`
 * folders come before its `data`, and the rest of each action after. A file that lies loose in a layer is shared by
 * all of that layer's folders.
 */
const LAYERS = [
  { engine: "powers grants belongings action hazard challenge journey battle" },
  { host: "foundry data cards executor migration" },
  { ui: "forms cards sheets rolls actions" },
  {
    features:
      "catalogue requests map powers grants plain tokens self-check items belongings contacts refresh builder pending companions prepared hazard links battle challenge journey panel welcome sheets documents",
  },
  {
    "games/age": `rules character/rules test/rules harm/rules stunts/rules migration/rules attack/rules magic/rules turns/rules rest/rules advanced/rules opposed/rules hazard/rules challenge/rules journey/rules battle/rules builder/rules words
      data character stunts test token gear sheet turns harm attack magic rest opposed advanced hazard challenge journey links builder battle migration`,
    "games/alpha": `rules migration/rules character/rules turns/rules test/rules death/rules hardship/rules attack/rules magic/rules hold/rules fall/rules hazard/rules rest/rules challenge/rules journey/rules experience/rules battle/rules builder/rules words
      data character turns test token belongings hardship experience sheet hold attack magic death fall hazard rest challenge journey links builder battle migration`,
  },
  { statblocks: "text common forum paste age alpha" },
];

/** These run in Node and in workers too, and give the same result for the same dice. */
export const PURE = [
  "src/engine/**",
  "src/games/*/{rules,words}/**",
  "src/games/*/*/rules/**",
  "src/games/*/{game,settle,vocabulary,published-rules}.ts",
  "src/statblocks/{text,*/text}/**",
];

/** @param {string} path */
const foldersIn = (path) =>
  readdirSync(join(ROOT, "src", path), { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map(({ name }) => name);

export const GAMES = foldersIn("games");

/** @typedef {{ target: string | string[], from: string | string[], except?: string[], message: string }} Zone */

/** @type {(layer: string, listed: string) => Zone[]} */
function zonesWithin(layer, listed) {
  const order = listed.split(/\s+/);
  /** @param {string} folder */
  const filesOf = (folder) => `src/${layer}/${folder}/{*,!(rules)/**}`;
  const zones = order.slice(0, -1).map((folder, index) => ({
    target: filesOf(folder),
    from: order.slice(index + 1).map(filesOf),
    message: `${layer}/${folder} imports only the folders before it in tools/layers.js.`,
  }));
  const unlisted = foldersIn(layer)
    .flatMap((folder) => [folder, `${folder}/rules`])
    .filter((folder) => !order.includes(folder) && existsSync(join(ROOT, "src", layer, folder)))
    .map((folder) => ({
      target: "src",
      from: filesOf(folder),
      message: `Give ${layer}/${folder} its place in tools/layers.js.`,
    }));
  return [...zones, ...unlisted];
}

/** @param {object[]} layers */
const filesIn = (layers) => layers.flatMap(Object.keys).map((layer) => `src/${layer}/**`);

/** @type {Zone[]} For import-x/no-restricted-paths, which sees types and dynamic imports too. */
export const ZONES = [
  ...LAYERS.map((layer, index) => ({
    target: filesIn([layer]),
    from: [...filesIn(LAYERS.slice(index + 1)), "src/*.ts"],
    message: "Imports run only downward: move what is needed down, or let the higher layer register it.",
  })),
  ...LAYERS.flatMap(Object.entries).flatMap(([layer, listed]) => zonesWithin(layer, listed)),
  ...GAMES.map((game) => ({
    target: `src/{games,statblocks}/{*.ts,!(${game})/**}`,
    from: `src/{games,statblocks}/${game}/**`,
    message: "Only a game's own folders and the entry points import it.",
  })),
  { target: PURE, from: "src/**", except: PURE, message: "A pure file imports only pure files." },
];
