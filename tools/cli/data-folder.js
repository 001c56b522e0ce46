import { existsSync, readFileSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { UsageError, say } from "./messages.js";

/** @type {(path: string) => boolean} */
function isFolder(path) {
  try {
    return statSync(path).isDirectory();
  } catch {
    return false;
  }
}

/**
 * Where Foundry keeps its user data unless told otherwise, in the order in which it looks.
 * @param {{ platform: string, home: string, env: NodeJS.ProcessEnv }} machine
 * @returns {string[]}
 */
export function usualFolders({ platform, home, env }) {
  if (platform === "win32") return [join(env.LOCALAPPDATA || join(home, "AppData/Local"), "FoundryVTT")];
  if (platform === "darwin") return [join(home, "Library/Application Support/FoundryVTT")];
  return [
    join(env.XDG_DATA_HOME || join(home, ".local/share"), "FoundryVTT"),
    join(home, "FoundryVTT"),
    "/local/FoundryVTT",
  ];
}

/**
 * A user who moved their data leaves its new place in the usual folder's options.
 * @type {(folder: string) => string}
 */
function followOptions(folder) {
  try {
    const { dataPath } = JSON.parse(readFileSync(join(folder, "Config/options.json"), "utf8"));
    return typeof dataPath === "string" && dataPath ? dataPath : folder;
  } catch {
    return folder;
  }
}

/**
 * Foundry's `Data/systems` folder. `given` may be the user data folder, its `Data`, or `systems` itself.
 * @param {string | undefined} given
 * @returns {string}
 */
export function findSystemsFolder(given, machine = { platform: process.platform, home: homedir(), env: process.env }) {
  const path = given === undefined ? undefined : resolve(given.replace(/^~(?=$|[\\/])/, machine.home));
  const parents = path ? [dirname(path), dirname(dirname(path))] : [];
  const inside = parents.filter((parent) => [join(parent, "Data"), join(parent, "Data/systems")].includes(path ?? ""));
  const tried = path ? [path, ...inside] : usualFolders(machine).map(followOptions);
  const found = tried.find((folder) => isFolder(join(folder, "Data")));
  if (found) return join(found, "Data/systems");
  const advice = say(
    "Passe --data-path com a pasta que contém Config, Data e Logs (no Foundry: Configuration, User Data Path).",
    "Give --data-path the folder that holds Config, Data and Logs (in Foundry: Configuration, User Data Path).",
  );
  const places = path ?? tried.join(", ");
  let fault = say(`Não há dados do Foundry em ${places}.`, `There is no Foundry data in ${places}.`);
  if (path && !isFolder(path)) {
    fault = existsSync(path)
      ? say(`${path} é um arquivo, e não uma pasta.`, `${path} is a file, not a folder.`)
      : say(`A pasta ${path} não existe.`, `The folder ${path} does not exist.`);
  }
  throw new UsageError(`${fault} ${advice}`);
}
