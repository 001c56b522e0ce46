import {
  closeSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  openSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { WORLD } from "../common/documents.ts";
import { isPlain } from "../common/objects.ts";
import type { Data } from "../common/types.ts";
import { Failure, unwritable } from "./failure.ts";

export type Shelf = Map<string, Data>;

export interface Pack {
  metadata: Data;
  locked: boolean;
  documents: Shelf;
}

const SAVE_DELAY_MS = 300;

export const shelve = (documents: Data[]): Shelf => new Map(documents.map((data) => [data._id, data]));

/** Writes beside a file, and by default renames that over it. A failure leaves the file as it was. */
function replace(file: string, text: string, finish: (draft: string, file: string) => void = renameSync): void {
  const draft = `${file}.${process.pid}.tmp`;
  try {
    mkdirSync(dirname(file), { recursive: true });
    // A rename would go through a file that was made read-only.
    if (existsSync(file)) closeSync(openSync(file, "r+"));
    writeFileSync(draft, text, { flush: true });
    finish(draft, file);
  } catch (cause) {
    if (existsSync(draft)) rmSync(draft);
    throw unwritable(dirname(file), cause);
  }
}

/** Everything a world stores. With a directory, it is kept there as one JSON file. */
export class World {
  readonly documents = new Map<string, Shelf>(Object.keys(WORLD).map((name) => [name, new Map()]));
  readonly packs = new Map<string, Pack>();
  settings: Data = {};
  time = 0;
  isNew = true;
  readonly #file: string | undefined;
  #timer: NodeJS.Timeout | undefined;
  #failing = false;
  readonly #report: (error: unknown) => void;

  /** Refuses a directory that cannot be written, before anyone plays in it. `report` hears of a save that fails later. */
  constructor(directory?: string, report: (error: unknown) => void = console.error) {
    this.#report = report;
    if (!directory) return;
    const file = (this.#file = join(directory, "world.json"));
    try {
      if (existsSync(file)) this.#load(JSON.parse(readFileSync(file, "utf8")));
    } catch (cause) {
      const reason = (cause as Error).message.replace(/\s+/g, " ");
      throw new Failure(
        `Não é possível ler o mundo em ${file} (${reason}). Ele ficou intacto: conserte-o, ou tire-o de lá para começar um mundo novo.`,
        `Cannot read the world in ${file} (${reason}). It was left untouched: repair it, or move it away to start a new world.`,
        cause,
      );
    }
    replace(file, "{}", (draft) => rmSync(draft));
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

  /** Schedules a save. One that fails is reported once, and tried again at the next change or on closing. */
  changed(): void {
    if (!this.#file) return;
    this.#timer ??= setTimeout(() => {
      try {
        this.#save();
        this.#failing = false;
      } catch (error) {
        if (!this.#failing) this.#report(error);
        this.#failing = true;
      }
    }, SAVE_DELAY_MS);
  }

  #save(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    if (this.#file) replace(this.#file, JSON.stringify(this));
  }

  /** Saves for the last time. If that fails, the world goes to a temporary folder, which the error names. */
  close(): void {
    try {
      this.#save();
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      let copy: string;
      try {
        copy = join(mkdtempSync(join(tmpdir(), "facanha-world-")), "world.json");
        writeFileSync(copy, JSON.stringify(this), { flush: true });
      } catch {
        throw error;
      }
      throw new Failure(
        `${error.portuguese} O mundo foi salvo em ${copy}.`,
        `${error.message} The world was saved in ${copy}.`,
      );
    }
  }
}
