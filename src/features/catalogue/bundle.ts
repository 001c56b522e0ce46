/** A folder of items as one file. Ids travel with it, so grants still find their items and a second import its first. */
import type { ItemSource } from "#engine/grants/read.ts";
import { isRecord } from "#engine/json.ts";
import { FORMAT, SYSTEM_ID, type Data } from "#engine/system.ts";
import { formatOf } from "#host/migration/format.ts";
import { Refusal } from "#host/notices.ts";
import { rulesetOf } from "#host/ruleset.ts";
import { formatNumber } from "#host/text.ts";

export interface FiledFolder {
  _id: string;
  name: string;
  /** Null for the folder that was exported. */
  folder: string | null;
  color: string | null;
  sort: number;
  sorting: "a" | "m";
}

export interface FiledItem extends ItemSource {
  folder: string;
  effects: Data[];
}

export interface Bundle {
  [SYSTEM_ID]: "items";
  format: number;
  /** Each comes after the one that holds it. */
  folders: FiledFolder[];
  items: FiledItem[];
}

export const MAX_BYTES = 10_000_000;
export const MAX_ITEMS = 2000;
const MAX_FOLDERS = 500;
/** Foundry's own limit. */
const MAX_DEPTH = 4;

export const tooLarge = (name: string): Refusal =>
  new Refusal("Share.TooLarge", {
    name,
    megabytes: MAX_BYTES / 1e6,
    items: formatNumber(MAX_ITEMS),
    folders: MAX_FOLDERS,
  });

export const exceedsLimits = ({ items, folders }: Record<"items" | "folders", unknown[]>): boolean =>
  items.length > MAX_ITEMS || folders.length > MAX_FOLDERS;

/** What a module keeps in its flags may be a script, and does not travel. */
const ownFlags = (flags: unknown): Data =>
  isRecord(flags) && flags[SYSTEM_ID] ? { [SYSTEM_ID]: flags[SYSTEM_ID] } : {};

/** An item without its owners, its history, or other packages' flags. */
export function filedItem(source: ItemSource, folder: string): FiledItem {
  const { _id, name, type, img, sort = 0, system, flags, _stats } = source;
  const effects = (source.effects ?? []).map(({ _stats: _history, ...effect }) => ({
    ...effect,
    flags: ownFlags(effect.flags),
  }));
  const compendiumSource = _stats?.compendiumSource ?? null;
  return { _id, name, type, img, sort, folder, system, effects, flags: ownFlags(flags), _stats: { compendiumSource } };
}

export const filedFolder = ({ _id, name, color, sort, sorting }: Data, folder: string | null): FiledFolder => ({
  _id: String(_id),
  name: String(name),
  folder,
  color: typeof color === "string" && /^#[\da-f]{6}$/i.test(color) ? color : null,
  sort: Number.isInteger(sort) ? Number(sort) : 0,
  sorting: sorting === "m" ? "m" : "a",
});

const isDocument = (data: unknown): data is Data & { _id: string; name: string } =>
  isRecord(data) &&
  typeof data._id === "string" &&
  /^[A-Za-z\d]{16}$/.test(data._id) &&
  typeof data.name === "string" &&
  data.name.trim() !== "";

function readFolders(listed: unknown[], damaged: Refusal): FiledFolder[] {
  const depths = new Map<unknown, number>([[null, 0]]);
  return listed.map((data) => {
    if (!isDocument(data) || depths.has(data._id)) throw damaged;
    const depth = (depths.get(data.folder) ?? MAX_DEPTH) + 1;
    if (depth > MAX_DEPTH) throw damaged;
    depths.set(data._id, depth);
    return filedFolder(data, typeof data.folder === "string" ? data.folder : null);
  });
}

/** The item as this release would store it. Undefined if it is none of ours, or its model refuses it. */
function readItem(data: Data): ItemSource | undefined {
  const type = String(data.type);
  if (!rulesetOf({ type }) || !Object.hasOwn(CONFIG.Item.dataModels, type) || !isRecord(data.system)) return undefined;
  try {
    // The casts: the League's types know only the sub-types declared to them at compile time.
    const item = new foundry.documents.Item.implementation(filedItem(data as never, String(data.folder)) as never);
    return item.toObject() as unknown as ItemSource;
  } catch {
    return undefined;
  }
}

function parsed(text: string, name: string): Data {
  let data: unknown;
  try {
    data = JSON.parse(text);
  } catch {
    throw new Refusal(text.slice(0, 100).includes(`"${SYSTEM_ID}"`) ? "Share.Damaged" : "Share.NotOurs", { name });
  }
  if (!isRecord(data) || data[SYSTEM_ID] !== "items") throw new Refusal("Share.NotOurs", { name });
  return data;
}

/** Checks all of a file before anything is made of it. `name` is the file's, for the refusals. */
export function readBundle(text: string, name: string): Bundle {
  const { format, folders: listedFolders, items: listedItems } = parsed(text, name);
  const damaged = new Refusal("Share.Damaged", { name });
  if (Number(format) > FORMAT) throw new Refusal("Share.Newer", { name });
  if (!Array.isArray(listedFolders) || !Array.isArray(listedItems) || !listedItems.length) throw damaged;
  if (exceedsLimits({ items: listedItems, folders: listedFolders })) throw tooLarge(name);
  const folders = readFolders(listedFolders, damaged);
  const seen = new Set<string>();
  const items = listedItems.map((data: unknown) => {
    if (!isDocument(data) || seen.has(data._id) || !folders.some(({ _id }) => _id === data.folder)) throw damaged;
    seen.add(data._id);
    if (formatOf({ system: data.system }) > FORMAT) throw new Refusal("Share.Newer", { name });
    const item = readItem(data);
    if (!item) throw new Refusal("Share.BadItem", { name, item: data.name.slice(0, 80) });
    return filedItem(item, String(data.folder));
  });
  return { [SYSTEM_ID]: "items", format: FORMAT, folders, items };
}
