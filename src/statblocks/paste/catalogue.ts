import type { Ruleset } from "../../core/ruleset.ts";
import { SYSTEM_ID, type Data } from "../../core/system.ts";
import { fold } from "../../core/text.ts";
import { paragraphs } from "./html.ts";

export interface ItemData {
  _id?: string;
  name: string;
  type: string;
  img?: string;
  system: Data;
  effects?: Data[];
}

const keyOf = (name: string): string => fold(name).replace(/[^\p{L}\d]+/gu, "");

export const sameName = (a: string, b: string): boolean => keyOf(a) === keyOf(b);

/** A ruleset's compendium items by name, whatever its case, accents and spacing. */
export class Catalogue {
  private readonly entries = new Map<string, ItemData[]>();

  constructor(items: ItemData[]) {
    for (const item of items) this.entries.set(keyOf(item.name), [...this.named(item.name), item]);
  }

  private named(name: string): ItemData[] {
    return this.entries.get(keyOf(name)) ?? [];
  }

  /** A copy of the entry with that name and one of those types. */
  find(name: string, ...types: string[]): ItemData | undefined {
    return structuredClone(this.named(name).find(({ type }) => types.includes(type)));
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
  const items = ((await game.packs.get(`${SYSTEM_ID}.${id}-items`)?.getDocuments()) ?? []) as Item[];
  return new Catalogue(
    items.map((item) => {
      const { name, type, img, system, effects } = item.toObject() as Required<ItemData>;
      return { name, type, img, system, effects, _stats: { compendiumSource: item.uuid } };
    }),
  );
}
