import type { ItemSource } from "#engine/grants/read.ts";
import type { Ruleset } from "#host/ruleset.ts";
import type { Data } from "#engine/system.ts";
import {
  isShipped,
  nameKey,
  shippedItems,
  wholeItems,
  type Catalogue as Items,
  type Whole,
} from "#features/catalogue/catalogue.ts";
import { copyOfItem } from "#features/catalogue/copy.ts";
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
  /** Only an item from the catalogue has it. */
  _stats?: { compendiumSource: string | null };
}

export { nameKey };

export const sameName = (a: string, b: string): boolean => nameKey(a) === nameKey(b);

function dataOf({ item }: Whole): ItemData {
  const { _id, ...data } = copyOfItem(item);
  // The cast: only a picture's being null sets the two types apart.
  return data as ItemData;
}

/** A ruleset's catalogue by name, whatever its case, accents and spacing. */
export class Catalogue {
  private readonly entries = new Map<string, Whole[]>();

  private readonly near = new Map<string, string | undefined>();

  constructor(
    private readonly items: Items<Whole>,
    /** The system's own entries alone, which are the same in every world. */
    private readonly ours?: Catalogue,
  ) {
    for (const entry of items.entries)
      this.entries.set(nameKey(entry.item.name), [...this.named(entry.item.name), entry]);
  }

  /** What a sheet's code is written against, since it is read in other worlds and by other users. */
  get shipped(): Catalogue {
    return this.ours ?? this;
  }

  private named(name: string): Whole[] {
    return this.entries.get(nameKey(name)) ?? [];
  }

  /** A copy of the first entry with that name and one of those types. */
  find(name: string, ...types: string[]): ItemData | undefined {
    const entry = this.named(name).find(({ item }) => types.includes(item.type));
    return entry && dataOf(entry);
  }

  /** As `find`, but only if what it finds is in the system's own compendia. */
  shippedAs(name: string, types: readonly string[]): ItemData | undefined {
    const entry = this.named(name).find(({ item }) => types.includes(item.type));
    return entry && isShipped(entry.uuid) ? dataOf(entry) : undefined;
  }

  /** A copy of the entry that a UUID stands for. */
  at(uuid: string): ItemSource | undefined {
    const entry = this.items.at(uuid);
    return entry && copyOfItem(entry.item);
  }

  /** The name of an entry of those types that is nearly this one. */
  nearest(name: string, types: readonly string[]): string | undefined {
    const key = `${nameKey(name)} ${types.join()}`;
    if (!this.near.has(key)) {
      const fits = ({ item }: Whole): boolean => types.includes(item.type);
      const found = nearestKey(
        nameKey(name),
        [...this.entries].flatMap(([own, items]) => (items.some(fits) ? own : [])),
      );
      this.near.set(key, this.entries.get(found ?? "")?.find(fits)?.item.name);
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

/** An item that the catalogue lacks. `text` is plain. */
export const ownItem = (name: string, type: string, text = "", system: Data = {}): ItemData => ({
  name,
  type,
  system: { ...system, description: paragraphs([text]) },
});

export async function catalogueOf(ruleset: Ruleset): Promise<Catalogue> {
  const [items, ours] = await Promise.all([wholeItems(ruleset), shippedItems(ruleset)]);
  return new Catalogue(items, new Catalogue(ours));
}
