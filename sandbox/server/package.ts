import { existsSync, readFileSync } from "node:fs";
import { cp, mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { assignIds } from "../common/documents.ts";
import type { Data } from "../common/types.ts";
import { type Pack, shelve } from "./world.ts";

/** Reads a copy, because opening a LevelDB folder locks and rewrites it. */
async function readPack(folder: string, name: string): Promise<Data[]> {
  if (!existsSync(folder)) return [];
  // @ts-expect-error The CLI ships no type declarations.
  const { extractPack } = await import("@foundryvtt/foundryvtt-cli");
  const scratch = await mkdtemp(join(tmpdir(), "practice-table-"));
  const documents: Data[] = [];
  try {
    await cp(folder, join(scratch, "pack"), { recursive: true });
    await extractPack(join(scratch, "pack"), join(scratch, "out"), {
      transformEntry(data: Data) {
        if (!data._key.startsWith("!folders!")) documents.push(assignIds(name, data));
        return false;
      },
    });
  } finally {
    await rm(scratch, { recursive: true, force: true });
  }
  return documents;
}

/** The built system, known only through its manifest. */
export class GamePackage {
  readonly manifest: Data;
  readonly folder: string;
  #packs: Promise<Map<string, Pack>> | undefined;

  constructor(folder: string) {
    this.folder = folder;
    const path = join(folder, "system.json");
    try {
      this.manifest = JSON.parse(readFileSync(path, "utf8"));
    } catch (cause) {
      throw new Error(`Cannot read ${path}. Build the system first.`, { cause });
    }
    const { esmodules = [], styles = [], languages = [] } = this.manifest;
    for (const entry of [...esmodules, ...styles, ...languages]) {
      const file = entry.src ?? entry.path ?? entry;
      if (!existsSync(join(folder, file))) throw new Error(`${path} lists ${file}, which is missing.`);
    }
  }

  packs(): Promise<Map<string, Pack>> {
    return (this.#packs ??= this.#readPacks());
  }

  async #readPacks(): Promise<Map<string, Pack>> {
    const { id: packageName, packs = [] } = this.manifest;
    const read = async (entry: Data): Promise<[string, Pack]> => {
      const metadata = { ...entry, id: `${packageName}.${entry.name}`, packageName, packageType: "system" };
      const documents = shelve(await readPack(join(this.folder, entry.path), entry.type));
      return [metadata.id, { metadata, locked: true, documents }];
    };
    return new Map(await Promise.all((packs as Data[]).map(read)));
  }
}
