import type { ItemSource } from "#engine/grants/read.ts";
import type { Ruleset } from "#host/ruleset.ts";
import { SYSTEM_ID, type Data } from "#engine/system.ts";
import { fold } from "#host/text.ts";
import { nearestKey } from "#statblocks/text/near.ts";
import { paragraphs } from "./html.ts";

export interface ItemData {
  _id?: string;
  name: string;
  type: string;
  img?: string;
  system: Data;
  effects?: Data[];
  flags?: Data;
  /** Only an item from the compendium has it. */
  _stats?: { compendiumSource: string };
}

export const nameKey = (name: string): string => fold(name).replace(/[^\p{L}\d]+/gu, "");

export const sameName = (a: string, b: string): boolean => nameKey(a) === nameKey(b);

/** A ruleset's compendium items by name, whatever its case, accents and spacing. */
export class Catalogue {
  private readonly entries = new Map<string, ItemData[]>();

  private readonly near = new Map<string, string | undefined>();

  constructor(private readonly items: ItemData[]) {
    for (const item of items) this.entries.set(nameKey(item.name), [...this.named(item.name), item]);
  }

  private named(name: string): ItemData[] {
    return this.entries.get(nameKey(name)) ?? [];
  }

  /** A copy of the entry with that name and one of those types. */
  find(name: string, ...types: string[]): ItemData | undefined {
    return structuredClone(this.named(name).find(({ type }) => types.includes(type)));
  }

  /** The entry at a UUID, which is not to be changed. */
  at(uuid: string): ItemSource | undefined {
    const item = this.items.find(({ _stats }) => _stats?.compendiumSource === uuid);
    return item && { ...item, _id: "" };
  }

  /** The name of an entry of those types that is nearly this one. */
  nearest(name: string, types: readonly string[]): string | undefined {
    const key = `${nameKey(name)} ${types.join()}`;
    if (!this.near.has(key)) {
      const fits = ({ type }: ItemData): boolean => types.includes(type);
      const found = nearestKey(
        nameKey(name),
        [...this.entries].flatMap(([own, items]) => (items.some(fits) ? own : [])),
      );
      this.near.set(key, this.entries.get(found ?? "")?.find(fits)?.name);
    }
    return this.near.get(key);
  }

  /** Puts back together the names that a list was split in: "Lanças", "Bastões". */
  rejoin(names: readonly string[]): string[] {
    const joined: string[] = [];
    for (const name of names) {
      const whole = `${joined.at(-1)} e ${name}`;
      if (joined.length && this.named(whole).length) joined[joined.length - 1] = whole;
      else joined.push(name);
    }
    return joined;
  }
}

/** An item that the compendium lacks. `text` is plain. */
export const ownItem = (name: string, type: string, text = "", system: Data = {}): ItemData => ({
  name,
  type,
  system: { ...system, description: paragraphs([text]) },
});

export async function catalogueOf({ id }: Ruleset): Promise<Catalogue> {
  const packs = [`${id}-items`, `${id}-stunts`].flatMap((name) => game.packs.get(`${SYSTEM_ID}.${name}`) ?? []);
  const items = (await Promise.all(packs.map((pack) => pack.getDocuments()))).flat() as Item[];
  return new Catalogue(
    items.map((item) => {
      const { name, type, img, system, effects } = item.toObject() as Required<ItemData>;
      return { name, type, img, system, effects, _stats: { compendiumSource: item.uuid } };
    }),
  );
}
