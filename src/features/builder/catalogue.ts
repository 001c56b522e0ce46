/** The catalogue as the picker reads it: from the indexes, with the fields that its rows show. */
import {
  indexOf,
  isItemOf,
  listingOf,
  originOf,
  packsOf,
  readCatalogue,
  type Listing,
  type Pack,
} from "#features/catalogue/catalogue.ts";
import { copyOfItem } from "#features/catalogue/copy.ts";
import type { ItemSource } from "#engine/grants/read.ts";
import { sourceOf, documentAt } from "#features/grants/library.ts";
import { draftItem } from "#features/items/draft.ts";
import { Refusal } from "#host/notices.ts";
import type { Ruleset } from "#host/ruleset.ts";
import { SYSTEM_ID, type Data } from "#engine/system.ts";
import { fold } from "#host/text.ts";
import { storedSource } from "./source.ts";

export interface Entry extends Listing {
  /** For reading only. A compendium's comes from its index, and has no effects. */
  source: ItemSource;
  /** The compendium's title, or the word for the world. Blank for the system's own. */
  origin: string;
  /** Its name without case or accents. */
  name: string;
  /** See `searchableText`. */
  text?: string;
}

/**
 * An entry's description without case or accents, worked out when it is first asked for. One that holds a secret is
 * not searched, since a match would give it away.
 */
export function searchableText(entry: Entry): string {
  const html = entry.source.system.description;
  return (entry.text ??=
    typeof html === "string" && !html.includes("secret") ? fold(html.replace(/<[^>]*>/g, " ")) : "");
}

const defaults = new Map<string, Data>();

function defaultsOf(type: string): Data {
  if (!defaults.has(type)) defaults.set(type, sourceOf(draftItem({ type, name: type })).system);
  return defaults.get(type) ?? {};
}

function entryOf(uuid: string, origin: string, { _id, name, type, img, system }: ItemSource): Entry {
  // An index holds what was stored, without the values that a model fills in.
  const whole = { ...defaultsOf(type), ...system };
  const source = { _id, name, type, img, system: whole, _stats: { compendiumSource: uuid } };
  return { ...listingOf({ uuid, name, type }), origin, source, name: fold(name).trim() };
}

/** What was read of each compendium for each game, until its names change or one of its items is edited. */
const read = new Map<string, { names: string; entries: Promise<Entry[]> }>();
Hooks.on("updateItem", ({ pack }) => void (pack && read.clear()));

async function readEntries(pack: Pack, ruleset: Ruleset, listed: ItemSource[]): Promise<Entry[]> {
  const fields = new Set([...new Set(listed.map(({ type }) => type))].flatMap((type) => Object.keys(defaultsOf(type))));
  const { contents } = await pack.getIndex({ fields: [...fields].map((name) => `system.${name}`) });
  const origin = originOf(pack);
  return contents.filter((one) => isItemOf(ruleset, one)).map((one) => entryOf(one.uuid, origin, one));
}

async function entriesIn(pack: Pack, ruleset: Ruleset): Promise<Entry[]> {
  const listed = await indexOf(pack, ruleset);
  if (!listed.length) return [];
  const [key, names] = [`${ruleset.id} ${pack.collection}`, listed.map(({ _id, name }) => _id + name).join()];
  const known = read.get(key);
  if (known?.names === names) return known.entries;
  const entries = readEntries(pack, ruleset, listed);
  read.set(key, { names, entries });
  // A reading that failed is tried again the next time.
  entries.catch(() => read.delete(key));
  return entries;
}

/** Starts to read a game's compendia, for a `catalogueOf` that is soon to follow. */
export const readAhead = (ruleset: Ruleset): Promise<unknown> =>
  Promise.all(packsOf("Item").map((pack) => entriesIn(pack, ruleset)));

/** All of a game's items, by name. */
export async function catalogueOf(ruleset: Ruleset): Promise<Entry[]> {
  const world = originOf(undefined);
  const { entries } = await readCatalogue(
    ruleset,
    (item) => entryOf(item.uuid, world, storedSource(item)),
    (pack) => entriesIn(pack, ruleset),
  );
  return entries.sort((a, b) => Number(a.name > b.name) - Number(a.name < b.name));
}

export const withNewId = (item: ItemSource): ItemSource => ({ ...item, _id: foundry.utils.randomID() });

/** An entry's item as it is now, or a refusal if it was deleted. */
export async function itemOfEntry({ uuid, source }: Entry): Promise<Item> {
  const item = await documentAt(uuid);
  if (item instanceof foundry.documents.Item) return item;
  throw new Refusal("Notice.Gone", { name: source.name });
}

/** The whole of the system's own compendium for a game. */
export async function stockOf({ id }: Ruleset): Promise<ItemSource[]> {
  const pack = packsOf("Item").find(({ collection }) => collection === `${SYSTEM_ID}.${id}-items`);
  if (!pack) throw new Refusal("Builder.NoCompendium");
  return (await pack.getDocuments()).map(copyOfItem);
}
