// Reads the arguments of `npm run test:foundry`. It runs before the dependencies are installed, so it imports only Node.
import { existsSync, readFileSync, statSync } from "node:fs";
import { join, resolve } from "node:path";

const USAGE =
  "Name your own Foundry: npm run test:foundry -- --foundry <folder with main.js> [--license <license.json>] [Playwright arguments]";

/** @typedef {{ main: string, generation: number, build: number, license?: string }} Install */

/**
 * The Node build has main.js at its top, and the desktop ones further in.
 * @type {(path: string) => Install}
 */
function findInstall(path) {
  const folder = ["", "resources/app", "Contents/Resources/app"]
    .map((inner) => join(path, inner))
    .find((one) => ["main.js", "package.json"].every((file) => existsSync(join(one, file))));
  if (!folder)
    throw new Error(`There is no Foundry in ${path}: no main.js and package.json there or in resources/app.`);
  const { generation, build } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8")).release ?? {};
  if (generation !== 13 && generation !== 14) throw new Error(`${folder} is not Foundry 13 or 14.`);
  return { main: join(folder, "main.js"), generation, build };
}

/**
 * Nothing is searched for or assumed: the install and the licence are the ones named.
 * @param {string[]} given
 * @param {string} from The folder that relative paths start in.
 * @returns {{ install: Install, rest: string[] }}
 */
export function readArguments(given, from) {
  const rest = given.flatMap((word) => /^(--foundry|--license)=(.*)$/s.exec(word)?.slice(1) ?? word);
  const [path, license] = ["--foundry", "--license"].map((flag) => {
    if (!rest.includes(flag)) return undefined;
    const [, value] = rest.splice(rest.indexOf(flag), 2);
    if (!value || value.startsWith("--")) throw new Error(USAGE);
    return resolve(from, value);
  });
  if (!path) throw new Error(USAGE);
  if (license && !statSync(license, { throwIfNoEntry: false })?.isFile()) throw new Error(`${license} is not a file.`);
  return { install: { ...findInstall(path), license }, rest };
}
