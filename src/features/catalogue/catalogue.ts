/**
 * The items that can be picked, pasted, granted and refreshed from: the world's, then those of its compendia and its
 * modules', then ours. An entry hides its namesakes further down. It holds only what this user may see.
 */
import type { ItemSource } from "#engine/grants/read.ts";
import { SYSTEM_ID } from "#engine/system.ts";
import { canShow } from "#host/foundry/documents.ts";
import type { Ruleset } from "#host/ruleset.ts";
import { fold, t } from "#host/text.ts";

/** As much of a compendium as we use. The League's types know only the index fields declared to them. */
export interface Pack {
  collection: string;
  title: string;
  visible: boolean;
  metadata: { type: string; packageType: string };
  getIndex(options?: { fields: string[] }): Promise<{ contents: (ItemSource & { uuid: string })[] }>;
  getDocuments(): Promise<Item[]>;
}

export interface Listing {
  uuid: string;
  /** The same for namesakes of one type. See `listingOf`. */
  key: string;
}

interface Named {
  uuid: string;
  name: string;
  type: string;
}

/** A name whatever its case, accents and spacing. */
export const nameKey = (name: string): string => fold(name).replace(/[^\p{L}\d]+/gu, "");

/** Every grant reads the whole catalogue's names, and folding them is most of that work. */
const keys = new Map<string, string>();

export function listingOf({ uuid, name, type }: Named): Listing {
  if (!keys.has(name)) keys.set(name, nameKey(name) || name);
  return { uuid, key: `${type} ${keys.get(name)}` };
}

/** Whether an item is in one of the system's own compendia. */
export const isShipped = (uuid: string): boolean => uuid.startsWith(`Compendium.${SYSTEM_ID}.`);

/** The word for the world, or a compendium's title. Blank for the system's own. */
export function originOf(pack: Pick<Pack, "collection" | "title"> | undefined): string {
  if (!pack) return t("Picker.World");
  return pack.collection.startsWith(`${SYSTEM_ID}.`) ? "" : pack.title;
}

const rankOf = ({ metadata }: Pack): number => ["world", "module", "system"].indexOf(metadata.packageType);

/** The compendia that this user can see, in the catalogue's order. The double cast: see `Pack`. */
export const packsOf = (type: "Item" | "Actor"): Pack[] =>
  (game.packs.contents as unknown as Pack[])
    .filter(({ visible, metadata }) => visible && metadata.type === type)
    .sort((a, b) => rankOf(a) - rankOf(b));

/** Whether a game's characters can hold it. Prepared things, such as encounters, are not among a game's items. */
export const isItemOf = (ruleset: Ruleset, { type }: { type: string }): boolean => Object.hasOwn(ruleset.items, type);

/** A compendium's index of a game's items. */
export const indexOf = async (pack: Pack, ruleset: Ruleset): Promise<(ItemSource & Named)[]> =>
  (await pack.getIndex()).contents.filter((one) => isItemOf(ruleset, one));

export class Catalogue<Entry extends Listing> {
  /** In order, without those that an earlier source hides. */
  readonly entries: Entry[] = [];
  /** With the hidden ones too. */
  readonly all: Entry[];
  readonly #first = new Map<string, Entry>();

  constructor(sources: readonly Entry[][]) {
    this.all = sources.flat();
    for (const source of sources) {
      const fresh = source.filter(({ key }) => !this.#first.has(key));
      for (const entry of fresh) {
        this.entries.push(entry);
        if (!this.#first.has(entry.key)) this.#first.set(entry.key, entry);
      }
    }
  }

  /** What a UUID stands for: one of ours gives way to its namesake, and any other was chosen on purpose. */
  at(uuid: string): Entry | undefined {
    const entry = this.all.find((one) => one.uuid === uuid);
    return entry && isShipped(uuid) ? this.#first.get(entry.key) : entry;
  }

  /** The first entry with that name, of a type that fits. */
  named(name: string, fits: (type: string) => boolean): Entry | undefined {
    const wanted = nameKey(name);
    return this.entries.find(({ key }) => {
      const [type = "", ...words] = key.split(" ");
      return words.join(" ") === wanted && fits(type);
    });
  }
}

/** A game's catalogue, with each entry read as deeply as its user needs. */
export async function readCatalogue<Entry extends Listing>(
  ruleset: Ruleset,
  ofItem: (item: Item) => Entry,
  ofPack: (pack: Pack) => Promise<Entry[]>,
): Promise<Catalogue<Entry>> {
  const packed = await Promise.all(packsOf("Item").map(ofPack));
  const own = game.items.filter((item) => isItemOf(ruleset, item) && canShow(item));
  return new Catalogue([own.map(ofItem), ...packed]);
}

/** Names and types alone, from the indexes. */
export function listedItems(ruleset: Ruleset): Promise<Catalogue<Listing & Named>> {
  const entryOf = (one: Named): Listing & Named => ({ ...listingOf(one), name: one.name, type: one.type });
  return readCatalogue(ruleset, entryOf, async (pack) => (await indexOf(pack, ruleset)).map(entryOf));
}

export interface Whole extends Listing {
  item: Item;
  /** See `originOf`. */
  origin: string;
}

const wholeOf = (item: Item, pack?: Pack): Whole => ({ ...listingOf(item), item, origin: originOf(pack) });

/** Whole documents. A compendium that has none of the game's items is not loaded. */
export function wholeItems(ruleset: Ruleset): Promise<Catalogue<Whole>> {
  async function ofPack(pack: Pack): Promise<Whole[]> {
    const items = (await indexOf(pack, ruleset)).length ? await pack.getDocuments() : [];
    return items.filter((item) => isItemOf(ruleset, item)).map((item) => wholeOf(item, pack));
  }
  return readCatalogue(ruleset, (item) => wholeOf(item), ofPack);
}

/** The system's own items for a game, whatever the world has and whoever asks. Not for showing. */
export async function shippedItems({ id }: Ruleset): Promise<Catalogue<Whole>> {
  // The cast: it is a pack of items.
  const items = ((await game.packs.get(`${SYSTEM_ID}.${id}-items`)?.getDocuments()) ?? []) as Item[];
  return new Catalogue([items.map((item) => ({ ...listingOf(item), item, origin: "" }))]);
}
