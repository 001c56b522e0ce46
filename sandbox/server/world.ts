import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { WORLD } from "../common/documents.ts";
import { isPlain } from "../common/objects.ts";
import type { Data } from "../common/types.ts";

export type Shelf = Map<string, Data>;

export interface Pack {
  metadata: Data;
  locked: boolean;
  documents: Shelf;
}

const SAVE_DELAY_MS = 300;

export const shelve = (documents: Data[]): Shelf => new Map(documents.map((data) => [data._id, data]));

/** Everything a world stores. With a directory, it is kept there as one JSON file. */
export class World {
  readonly documents = new Map<string, Shelf>(Object.keys(WORLD).map((name) => [name, new Map()]));
  readonly packs = new Map<string, Pack>();
  settings: Data = {};
  time = 0;
  isNew = true;
  readonly #file: string | undefined;
  #timer: NodeJS.Timeout | undefined;

  constructor(directory?: string) {
    if (!directory) return;
    mkdirSync(directory, { recursive: true });
    this.#file = join(directory, "world.json");
    if (!existsSync(this.#file)) return;
    try {
      this.#load(JSON.parse(readFileSync(this.#file, "utf8")));
    } catch (cause) {
      const advice = "It was left untouched: repair it, or move it away to start a new world.";
      throw new Error(`Cannot read the world in ${this.#file} (${(cause as Error).message}). ${advice}`, { cause });
    }
  }

  #load(saved: Data): void {
    if (!saved.documents?.User?.length || !isPlain(saved.settings)) throw new Error("it has no users or settings");
    for (const name of Object.keys(WORLD)) this.documents.set(name, shelve(saved.documents[name] ?? []));
    for (const pack of saved.packs ?? []) {
      this.packs.set(pack.metadata.id, { ...pack, documents: shelve(pack.documents) });
    }
    this.settings = saved.settings;
    this.time = saved.time ?? 0;
    this.isNew = false;
  }

  shelf(name: string): Shelf {
    const shelf = this.documents.get(name);
    if (!shelf) throw new Error(`The world holds no documents named ${name}.`);
    return shelf;
  }

  toJSON(): Data {
    return {
      documents: Object.fromEntries([...this.documents].map(([name, shelf]) => [name, [...shelf.values()]])),
      packs: [...this.packs.values()].map((pack) => ({ ...pack, documents: [...pack.documents.values()] })),
      settings: this.settings,
      time: this.time,
    };
  }

  /** Schedules a save. One that fails is reported and tried again at the next change or flush. */
  changed(): void {
    if (!this.#file) return;
    this.#timer ??= setTimeout(() => {
      try {
        this.flush();
      } catch (error) {
        console.error(`Cannot save the world: ${(error as Error).message}`);
      }
    }, SAVE_DELAY_MS);
  }

  flush(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    if (!this.#file) return;
    const draft = `${this.#file}.${process.pid}.tmp`;
    writeFileSync(draft, JSON.stringify(this), { flush: true });
    renameSync(draft, this.#file);
  }
}
