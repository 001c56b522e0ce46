import { EMBEDDED, type Operation, WORLD } from "../../../common/documents.ts";
import type { Data, Loose } from "../../../common/types.ts";
import { CONFIG, game, isV14, notify } from "../env.ts";
import { request } from "../game/connection.ts";
import { Hooks } from "../hooks.ts";
import { deepClone, expandObject, isEmpty, mergeObject, randomID } from "../utils.ts";

/** The requester's half of a write: callbacks and hooks that may cancel it, validation, then the server. */

export function collectionOf(name: string, { parent, pack }: Data): Loose {
  if (parent) return parent.documentName === "Token" ? null : parent.getEmbeddedCollection(name);
  return pack ? game.packs.get(pack, { strict: true }) : game[WORLD[name] ?? name];
}

async function existing(name: string, id: string, options: Data): Promise<Loose> {
  const collection = collectionOf(name, options);
  if (!collection) return options.parent.actor;
  if (options.pack && !options.parent) await collection.getDocument(id);
  const document = collection.get(id) ?? collection.getInvalid(id, { strict: false });
  if (!document) throw new Error(`${name} "${id}" does not exist!`);
  return document;
}

/** Invalid data is shown and left out of the write. The caller's promise still resolves. */
function validated<T>(attempt: () => T): T | undefined {
  try {
    return attempt();
  } catch (error) {
    console.error(error);
    notify(error);
  }
}

function checkChildren(document: Data): void {
  for (const field of Object.values(EMBEDDED[document.documentName] ?? {})) {
    for (const { error } of document[field]._invalid.values()) throw error;
    document[field].forEach(checkChildren);
  }
}

export async function send(action: Operation["action"], name: string, entries: Data[], all: Data): Promise<Loose[]> {
  if (!entries.length) return [];
  const { parent, pack = parent?.pack ?? null, ...options } = all;
  const operation: Operation = { action, name, parent: parent?._path ?? [], pack, entries, options };
  return request({ type: "write", operation });
}

export async function createDocuments(Class: Loose, list: Data[], given: Data): Promise<Loose[]> {
  const options: Data = { render: true, renderSheet: false, ...given };
  const name = Class.documentName;
  const entries: Data[] = [];
  for (const item of list) {
    const data = item.toObject?.() ?? expandObject(item);
    if (!options.keepId) delete data._id;
    const document = validated(() => {
      const built = new Class(data, { parent: options.parent, pack: options.pack });
      checkChildren(built);
      return built;
    });
    if (!document) continue;
    // The harsher reading: on v14, what was given cannot be told from a default.
    const told = isV14() ? document.toObject() : data;
    if ((await document._preCreate(told, options, game.user)) === false) continue;
    if (Hooks.call(`preCreate${name}`, document, told, options, game.userId)) entries.push(document._source);
  }
  const created = await send("create", name, entries, options);
  const opening = { force: true, renderContext: `create${name}` };
  if (options.renderSheet) for (const document of created) document.sheet?.render(opening);
  return created;
}

/** Items in their owner's update change those of their ids, or else join them. None has its callbacks or hooks run. */
function mergedById(held: Data[], given: Data[]): Data[] {
  const items = new Map(held.map((item) => [item._id, deepClone(item)]));
  for (const item of given) {
    const _id = item._id ?? randomID();
    items.set(_id, mergeObject(items.get(_id) ?? {}, { ...item, _id }));
  }
  return [...items.values()];
}

export async function updateDocuments(Class: Loose, list: Data[], given: Data): Promise<Loose[]> {
  const options: Data = { diff: true, recursive: true, render: true, ...given };
  const name = Class.documentName;
  const entries: Data[] = [];
  for (const item of list) {
    const document = await existing(name, item._id, options);
    const changes = expandObject(item);
    if ((await document._preUpdate(changes, options, game.user)) === false) continue;
    if (!Hooks.call(`preUpdate${name}`, document, changes, options, game.userId)) continue;
    const { _id, ...rest } = changes;
    if (Array.isArray(rest.items) && options.recursive) rest.items = mergedById(document._source.items, rest.items);
    const patch = validated(() => document._tryChanges(rest, options));
    if (!isEmpty(patch)) entries.push({ ...patch, _id: document.id });
  }
  return send("update", name, entries, options);
}

export async function deleteDocuments(Class: Loose, ids: string[], given: Data): Promise<Loose[]> {
  const options: Data = { render: true, ...given };
  const name = Class.documentName;
  const entries: Data[] = [];
  for (const id of options.deleteAll ? [...collectionOf(name, options).keys()] : new Set(ids)) {
    const document = await existing(name, id, options);
    if ((await document._preDelete(options, game.user)) === false) continue;
    if (Hooks.call(`preDelete${name}`, document, options, game.userId)) entries.push({ _id: id });
  }
  return send("delete", name, entries, options);
}

/** v14's `foundry.documents.modifyBatch`. It goes past the static methods of the documents' classes. */
export async function modifyBatch(operations: Data[]): Promise<Loose[][]> {
  const results: Loose[][] = [];
  for (const { action, documentName, data, updates, ids, ...options } of operations) {
    const Class = CONFIG[documentName].documentClass;
    if (action === "create") results.push(await createDocuments(Class, data, options));
    else if (action === "update") results.push(await updateDocuments(Class, updates, options));
    else results.push(await deleteDocuments(Class, ids, options));
  }
  return results;
}
