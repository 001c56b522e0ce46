import { applyDelta, assignIds, carryRegions, EMBEDDED, type Operation } from "../common/documents.ts";
import { applyPatch, bareKey, isPlain, isValidId } from "../common/objects.ts";
import { type Chain, LEVELS, mayWrite } from "../common/permissions.ts";
import type { Data } from "../common/types.ts";
import { type Shelf, shelve, type World } from "./world.ts";

const OWNED = ["Actor", "Item", "JournalEntry", "Macro", "RollTable", "Scene"];

function rootShelf(world: World, name: string, packId: string | null): Shelf {
  if (!packId) return world.shelf(name);
  const pack = world.packs.get(packId);
  if (!pack) throw new Error(`The compendium ${packId} is not the world's, and cannot be changed.`);
  if (pack.locked) throw new Error(`The compendium ${packId} is locked.`);
  if (pack.metadata.type !== name) throw new Error(`The compendium ${packId} holds no ${name}.`);
  return pack.documents;
}

/** The documents of one name under the end of `chain`. A token's actor is a copy, which `storeDelta` writes back. */
function shelfUnder(world: World, chain: Chain, name: string, pack: string | null): Shelf {
  const parent = chain.at(-1);
  if (!parent) return rootShelf(world, name, pack);
  if (parent.name === "Token" && name === "Actor") {
    const base = world.shelf("Actor").get(parent.data.actorId);
    return shelve(base && !parent.data.actorLink ? [applyDelta(base, parent.data.delta)] : []);
  }
  const field = EMBEDDED[parent.name]?.[name];
  if (!field) throw new Error(`${name} is not embedded in ${parent.name}.`);
  return shelve(parent.data[field] ?? []);
}

function existing(shelf: Shelf, name: string, id: string): Data {
  const data = shelf.get(id);
  if (!data) throw new Error(`${name} "${id}" does not exist!`);
  return data;
}

function storeDelta(token: Data, actor: Data | undefined, { name, parent, entries }: Operation): Data {
  const delta = (token.delta ??= {});
  if (!actor) return entries.reduce((all, { _id, ...patch }) => applyPatch(all, patch), delta);
  const child = parent[3];
  const field = EMBEDDED.Actor?.[child?.[0] ?? name] ?? "";
  const current = shelve(actor[field]);
  const changed = shelve(delta[field] ?? []);
  for (const id of child ? [child[1]] : entries.map((entry) => entry._id)) {
    changed.set(id, current.get(id) ?? { _id: id, _tombstone: true });
  }
  delta[field] = [...changed.values()];
  return delta;
}

function checkNew(shelf: Shelf, { name, entries, options }: Operation, manifest: Data): void {
  const seen = new Set<string>();
  for (const entry of entries) {
    if (!options.keepId) delete entry._id;
    const { _id: id, type } = assignIds(name, entry);
    if (!isValidId(id)) throw new Error(`"${id}" is not a valid id.`);
    if (shelf.has(id) || seen.has(id)) throw new Error(`The _id [${id}] already exists among the ${name} documents.`);
    seen.add(id);
    const declared = type === "base" || Object.hasOwn(manifest.documentTypes?.[name] ?? {}, type);
    if ((name === "Actor" || name === "Item") && !declared) throw new Error(`"${type}" is not a type of ${name}.`);
  }
}

/** Only an actor that is not a token's may carry children in its update, and only items. */
function checkPatch(name: string, patch: Data, isEmbedded: boolean): void {
  const fields = Object.values(EMBEDDED[name] ?? {}).filter((field) => isEmbedded || field !== "items");
  const key = Object.keys(patch).find((k) => fields.includes(bareKey(k)) || (k !== "_id" && bareKey(k) === "_id"));
  if (key) throw new Error(`The practice table cannot change ${name}.${key} in an update of the ${name}.`);
}

/** Checks a whole operation, then applies it. Returns the token's new delta if the write went to one. */
export function write(world: World, manifest: Data, user: Data, operation: Operation): Data | undefined {
  const { action, name, pack, entries } = operation;
  const known = ["create", "update", "delete"].includes(action);
  if (!known || !entries.every(isPlain) || !isPlain(operation.options)) throw new Error("Malformed operation.");
  const chain: Chain = [];
  for (const [step, id] of operation.parent) {
    chain.push({ name: step, data: existing(shelfUnder(world, chain, step, pack), step, id) });
  }
  const parent = chain.at(-1);
  if (parent?.name === "Token" && action !== "update") throw new Error(`Cannot ${action} a token's actor.`);
  const shelf = shelfUnder(world, chain, name, pack);
  if (action === "create") checkNew(shelf, operation, manifest);
  const find = (kind: string, id: string): Data | undefined => world.shelf(kind).get(id);
  for (const entry of entries) {
    const data = action === "create" ? entry : existing(shelf, name, entry._id);
    if (!mayWrite({ user, chain: [...chain, { name, data }], inPack: !!pack, find }, action, entry)) {
      throw new Error(`User ${user.name} lacks permission to ${action} ${name} [${entry._id}].`);
    }
    if (action === "update") checkPatch(name, entry, !!parent);
  }

  for (const entry of entries) {
    if (action === "delete") shelf.delete(entry._id);
    else if (action === "update") applyPatch(existing(shelf, name, entry._id), entry);
    else {
      if (!parent && OWNED.includes(name)) entry.ownership = { ...entry.ownership, [user._id]: LEVELS.OWNER };
      shelf.set(entry._id, entry);
    }
  }
  const field = parent && EMBEDDED[parent.name]?.[name];
  if (field) parent.data[field] = [...shelf.values()];
  if (parent && name === "Token" && action === "update") carryRegions(parent.data, entries, operation.options);
  return chain[1]?.name === "Token" ? storeDelta(chain[1].data, chain[2]?.data, operation) : undefined;
}
