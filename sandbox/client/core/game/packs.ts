import type { Operation } from "../../../common/documents.ts";
import type { Data, Loose } from "../../../common/types.ts";
import { Collection } from "../collection.ts";
import { DocumentCollection } from "../documents/collections.ts";
import { game } from "../env.ts";
import { getProperty, setProperty } from "../utils.ts";
import { request } from "./connection.ts";

const INDEX_FIELDS = ["_id", "name", "img", "type", "sort"];

/** A compendium: always its index, and as members the documents fetched so far. */
export class CompendiumCollection extends DocumentCollection {
  readonly metadata: Data;
  readonly index = new Collection();
  locked: boolean;

  constructor({ metadata, locked, index }: Data) {
    super(metadata.type, { pack: metadata.id });
    this.metadata = metadata;
    this.locked = locked;
    for (const entry of index) this.#note(entry);
  }

  static async createCompendium(metadata: Data): Promise<CompendiumCollection> {
    const name = metadata.name ?? metadata.label?.toLowerCase().replace(/\W+/g, "-");
    return request({ type: "pack", create: { ...metadata, name } });
  }

  get collection(): string {
    return this.metadata.id;
  }

  get title(): string {
    return game.i18n.localize(this.metadata.label);
  }

  get visible(): boolean {
    return game.user.isGM || !["NONE", "LIMITED"].includes(this.metadata.ownership?.PLAYER);
  }

  getUuid(id: string): string {
    return `Compendium.${this.collection}.${this.documentName}.${id}`;
  }

  #note(data: Data, fields: string[] = []): void {
    const entry = this.index.get(data._id) ?? { uuid: this.getUuid(data._id) };
    for (const path of [...INDEX_FIELDS, ...fields]) {
      const value = getProperty(data, path);
      if (value !== undefined) setProperty(entry, path, value);
    }
    this.index.set(data._id, entry);
  }

  _reindex({ action, entries }: Operation): void {
    for (const entry of entries) {
      if (action === "delete") this.index.delete(entry._id);
      else this.#note(entry);
    }
  }

  async getIndex({ fields = [] }: Data = {}): Promise<Collection> {
    if (fields.length)
      for (const data of await request({ type: "read", pack: this.collection })) this.#note(data, fields);
    return this.index;
  }

  async #fetch(ids: string[]): Promise<void> {
    const missing = ids.filter((id) => !this.has(id));
    if (!missing.length) return;
    for (const data of await request({ type: "read", pack: this.collection, ids: missing })) {
      if (!this.has(data._id)) this._load(data)?._safePrepareData();
    }
  }

  async getDocument(id: string): Promise<Loose> {
    await this.#fetch([id]);
    return this.get(id) ?? null;
  }

  /** A query maps paths to values; `path__in` takes a list. */
  async getDocuments(query: Data = {}): Promise<Loose[]> {
    const ids = [...this.index.keys()];
    await this.#fetch(ids);
    const matches = (document: Data): boolean =>
      Object.entries(query).every(([key, wanted]) => {
        const value = getProperty(document._source, key.replace(/__in$/, ""));
        return key.endsWith("__in") ? wanted.includes(value) : wanted === value;
      });
    return ids.flatMap((id) => this.get(id) ?? []).filter(matches);
  }

  async configure({ locked = this.locked }: Data = {}): Promise<void> {
    if (locked !== this.locked) await request({ type: "pack", pack: this.collection, locked });
  }

  async deleteCompendium(): Promise<this> {
    await request({ type: "pack", pack: this.collection, remove: true });
    return this;
  }
}

export function receivePack(event: Data): CompendiumCollection {
  const pack = game.packs.get(event.metadata.id) ?? new CompendiumCollection(event);
  pack.locked = event.locked;
  if (event.remove) game.packs.delete(pack.collection);
  else game.packs.set(pack.collection, pack);
  return pack;
}
