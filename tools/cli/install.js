import {
  cpSync,
  existsSync,
  lstatSync,
  mkdirSync,
  readFileSync,
  readdirSync,
  renameSync,
  rmSync,
  statSync,
} from "node:fs";
import { join } from "node:path";
import { UsageError, say } from "./messages.js";

/** @type {(folder: string) => { id?: string, version?: string }} */
function manifestIn(folder) {
  try {
    return JSON.parse(readFileSync(join(folder, "system.json"), "utf8"));
  } catch {
    return {};
  }
}

/**
 * Refuses to replace anything but an earlier copy of this system, or an empty folder.
 * @type {(target: string, id: string) => void}
 */
function checkTarget(target, id) {
  const stats = lstatSync(target, { throwIfNoEntry: false });
  if (!stats) return;
  const ours = stats.isDirectory() && (manifestIn(target).id === id || readdirSync(target).length === 0);
  if (ours && !existsSync(join(target, ".git"))) return;
  throw new UsageError(
    say(
      `${target} já existe e não é uma cópia instalada do Façanha. Nada foi alterado: tire-o de lá e tente de novo.`,
      `${target} exists and is not an installed copy of Façanha. Nothing was changed: move it away and try again.`,
    ),
  );
}

/**
 * Copies the built system beside its place, then swaps it in by renaming, so the place holds the old copy or the
 * new one and never part of either. A run cut off between the two renames is put right by the next.
 * @param {string} dist
 * @param {string} systems Foundry's `Data/systems`.
 * @returns {{ target: string, version: string }}
 */
export function install(dist, systems, files = { cpSync, renameSync }) {
  const { id, version = "" } = manifestIn(dist);
  if (!id)
    throw new UsageError(
      say("O sistema não foi compilado: rode npm run build.", "The system is not built: run npm run build."),
    );
  const target = join(systems, id);
  // One level down, where Foundry does not take them for systems.
  const workshop = join(systems, `.${id}-install`);
  const [fresh, old] = [join(workshop, "new"), join(workshop, "old")];
  const tidy = () => {
    if (existsSync(old) && !existsSync(target)) renameSync(old, target);
    rmSync(workshop, { recursive: true, force: true });
  };

  try {
    if (statSync(systems, { throwIfNoEntry: false })?.isFile()) {
      throw new UsageError(
        say(
          `${systems} é um arquivo, e não uma pasta. Nada foi alterado: tire-o de lá e tente de novo.`,
          `${systems} is a file, not a folder. Nothing was changed: move it away and try again.`,
        ),
      );
    }
    checkTarget(target, id);
    tidy();
    mkdirSync(workshop, { recursive: true });
    try {
      files.cpSync(dist, fresh, { recursive: true });
      if (existsSync(target)) files.renameSync(target, old);
      files.renameSync(fresh, target);
    } finally {
      tidy();
    }
  } catch (error) {
    if (error instanceof UsageError) throw error;
    const reason = /** @type {Error} */ (error).message;
    throw new UsageError(
      say(
        `Não foi possível instalar em ${systems} (${reason}). Feche o Foundry, confira as permissões e o espaço em disco e tente de novo.`,
        `Could not install in ${systems} (${reason}). Close Foundry, check permissions and disk space, and try again.`,
      ),
    );
  }
  return { target, version };
}
