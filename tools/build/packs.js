// Compiles the compendia that system.json lists, from the YAML in packs/<name>/. packs/README.md has the format.
import { createHash } from "node:crypto";
import { cpSync, existsSync, mkdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { DIST, ROOT, filesIn, read } from "./files.js";

const CACHE = join(ROOT, "build/packs");

/** @typedef {{ name: string, type: string }} Pack */

/** @type {(packs: Pack[], folder: string) => Promise<void>} */
async function compile(packs, folder) {
  // @ts-expect-error The CLI ships no type declarations.
  const { compilePack } = await import("@foundryvtt/foundryvtt-cli");
  const { packDocuments } = await import("./packs-documents.js");
  const { loadReader, ruleFaults } = await import("./packs-rules.js");
  const reader = await loadReader();
  const faults = packs.flatMap((pack) => ruleFaults(reader, pack.name, packDocuments(pack)));
  if (faults.length) throw new Error(`Some rules cannot be played:\n${faults.join("\n")}`);
  for (const pack of packs) {
    const source = join(CACHE, "source", pack.name);
    mkdirSync(source, { recursive: true });
    packDocuments(pack).forEach((document, index) => {
      writeFileSync(join(source, `${index}.json`), JSON.stringify(document));
    });
    await compilePack(source, join(folder, pack.name));
  }
}

/** Writes dist/packs/, compiling only when the sources, the words of rules or this builder have changed. */
export async function buildPacks() {
  /** @type {Pack[]} */
  const packs = JSON.parse(read("system.json")).packs ?? [];
  if (!packs.length) return;
  const inputs = [
    ...filesIn("packs", /\.(yml|svg)$|\/adventures\/.*\.md$/),
    ...filesIn("tools/build", /\/packs[\w-]*\.js$/),
    ...filesIn("src", /\/(words|engine\/powers)\/.*\.ts$/),
    ...filesIn("docs", /\.md$/).filter((file) => read("packs/rules/manual.yml").includes(basename(file))),
    "system.json",
    "package-lock.json",
  ];
  const state = JSON.stringify(inputs.map((file) => [file, read(file)]));
  const compiled = join(CACHE, createHash("sha256").update(state).digest("hex").slice(0, 16));
  if (!existsSync(compiled)) {
    rmSync(CACHE, { recursive: true, force: true });
    // Renamed last, so that a build that fails half way leaves nothing to be taken for a result.
    await compile(packs, join(CACHE, "partial"));
    renameSync(join(CACHE, "partial"), compiled);
  }
  cpSync(compiled, join(DIST, "packs"), { recursive: true, filter: (path) => !/[\\/](LOCK|LOG)$/.test(path) });
}
