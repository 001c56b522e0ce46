import { readFile } from "node:fs/promises";
import { assignIds, WORLD } from "../common/documents.ts";
import { applyPatch, deepClone } from "../common/objects.ts";
import type { Data } from "../common/types.ts";
import type { GamePackage } from "./package.ts";
import type { World } from "./world.ts";

const ROLES = { Narrador: 4, Narradora: 4, Ana: 1, Bruno: 1, Carla: 1, Davi: 1, Elisa: 1 };

const stableId = (name: string): string => name.toLowerCase().padEnd(16, "0");

async function readSample(path: string): Promise<Data> {
  try {
    return JSON.parse(await readFile(path, "utf8"));
  } catch (cause) {
    throw new Error(`Cannot read the sample in ${path} (${(cause as Error).message}).`, { cause });
  }
}

export function seedGamemaster(world: World): void {
  const _id = stableId("Gamemaster");
  world.shelf("User").set(_id, { _id, name: "Gamemaster", role: 4 });
}

/** Fills a new world with its users, the sample's content and an active scene. */
export async function seedWorld(world: World, gamePackage: GamePackage, samplePath?: string): Promise<void> {
  const sample = samplePath ? await readSample(samplePath) : {};
  const add = (name: string, data: Data): void => {
    const shelf = world.shelf(name);
    assignIds(name, data);
    shelf.set(data._id, applyPatch(shelf.get(data._id) ?? {}, data));
  };
  for (const [name, role] of Object.entries(ROLES)) add("User", { _id: stableId(name), name, role });
  for (const uuid of sample.imports ?? []) {
    const [, scope, packName, name = "", id = ""] = String(uuid).split(".");
    const data = (await gamePackage.packs()).get(`${scope}.${packName}`)?.documents.get(id);
    if (!data) throw new Error(`The sample imports ${uuid}, which the package does not have.`);
    add(name, { ...deepClone(data), folder: null, _stats: { compendiumSource: uuid } });
  }
  for (const name of Object.keys(WORLD)) for (const data of sample[name] ?? []) add(name, data);
  if (!world.shelf("Scene").size)
    add("Scene", { _id: stableId("cena"), name: "Cena", width: 1400, height: 1000, padding: 0 });
  const scenes = [...world.shelf("Scene").values()];
  if (scenes[0] && !scenes.some((scene) => scene.active)) scenes[0].active = true;
  world.settings = sample.settings ?? {};
  world.time = sample.time ?? 0;
}
