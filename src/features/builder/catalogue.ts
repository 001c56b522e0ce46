/** What there is to pick from: the compendia that this user can see, and the world's items. */
import type { ItemSource } from "#engine/grants/read.ts";
import { sourceOf, documentAt } from "#features/grants/library.ts";
import { draftItem } from "#features/items/draft.ts";
import { Refusal } from "#host/notices.ts";
import type { Ruleset } from "#host/ruleset.ts";
import { SYSTEM_ID, type Data } from "#engine/system.ts";
import { fold, t } from "#host/text.ts";
import { storedSource } from "./source.ts";

export interface Entry {
  uuid: string;
  /** For reading only. A compendium's comes from its index, and has no effects. */
  source: ItemSource;
  /** The compendium's title, or the word for the world. Blank for the system's own. */
  origin: string;
  /** Its name without case or accents. */
  name: string;
  /** See `searchableText`. */
  text?: string;
}

/** As much of a compendium as we use. The League's types know only the index fields declared to them. */
interface Pack {
  collection: string;
  title: string;
  visible: boolean;
  metadata: { type: string };
  getIndex(options?: { fields: string[] }): Promise<{ contents: (ItemSource & { uuid: string })[] }>;
  getDocuments(): Promise<Item[]>;
}

/** The double cast: see `Pack`. */
export const packsOf = (type: "Item" | "Actor"): Pack[] =>
  (game.packs.contents as unknown as Pack[]).filter(({ visible, metadata }) => visible && metadata.type === type);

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
  return { uuid, origin, source, name: fold(name).trim() };
}

/** What was read of each compendium for each game, until its names change or one of its items is edited. */
const read = new Map<string, { names: string; entries: Promise<Entry[]> }>();
Hooks.on("updateItem", ({ pack }) => void (pack && read.clear()));

const isOf = (ruleset: Ruleset, { type }: ItemSource): boolean => Object.hasOwn(ruleset.items, type);

async function readEntries(pack: Pack, ruleset: Ruleset, listed: ItemSource[]): Promise<Entry[]> {
  const fields = new Set([...new Set(listed.map(({ type }) => type))].flatMap((type) => Object.keys(defaultsOf(type))));
  const { contents } = await pack.getIndex({ fields: [...fields].map((name) => `system.${name}`) });
  const origin = pack.collection.startsWith(`${SYSTEM_ID}.`) ? "" : pack.title;
  return contents.filter((one) => isOf(ruleset, one)).map((one) => entryOf(one.uuid, origin, one));
}

async function entriesIn(pack: Pack, ruleset: Ruleset): Promise<Entry[]> {
  const listed = (await pack.getIndex()).contents.filter((one) => isOf(ruleset, one));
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
  const packed = await Promise.all(packsOf("Item").map((pack) => entriesIn(pack, ruleset)));
  const world = t("Picker.World");
  const own = game.items
    .filter((item) => Object.hasOwn(ruleset.items, item.type) && item.testUserPermission(game.user, "OBSERVER"))
    .map((item) => entryOf(item.uuid, world, storedSource(item)));
  return [...own, ...packed.flat()].sort((a, b) => Number(a.name > b.name) - Number(a.name < b.name));
}

/** An item's data, ready to join a sheet: it keeps its id, and belongs to no folder or granter. */
export function copyOfItem(item: Item): ItemSource {
  const { _id, name, type, img, system, effects, flags = {}, _stats } = sourceOf(item);
  const { granted: _granted, ...own } = (flags[SYSTEM_ID] ?? {}) as Data;
  const compendiumSource = item.pack && !item.parent ? item.uuid : (_stats?.compendiumSource ?? null);
  return { _id, name, type, img, system, effects, flags: { ...flags, [SYSTEM_ID]: own }, _stats: { compendiumSource } };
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
