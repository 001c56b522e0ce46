import { EMBEDDED, type Operation } from "../../../common/documents.ts";
import { applyPatch, deepClone } from "../../../common/objects.ts";
import type { Data, Loose } from "../../../common/types.ts";
import { toChanges } from "../data/patch.ts";
import { game, guarded } from "../env.ts";
import { childOf } from "../game/uuid.ts";
import { Hooks } from "../hooks.ts";
import { collectionOf } from "./requests.ts";

/** Every browser's half of a write: store what the server accepted, prepare, then callbacks, hooks and windows. */

const VERBS = { create: "Create", update: "Update", delete: "Delete" };

function findParent({ parent: [root, ...rest], pack }: Operation): Loose {
  if (!root) return null;
  return rest.reduce((at, [name, id]) => childOf(at, name, id), collectionOf(root[0], { pack }).get(root[1]));
}

/** The highest document whose preparation can depend on this one. */
function preparationRoot(document: Data): Data {
  const standsAlone = !document.parent || ["Actor", "Token"].includes(document.documentName);
  return standsAlone ? document : preparationRoot(document.parent);
}

function storeInWorld(collection: Data, { action, entries }: Operation): Loose[] {
  return entries.map((entry) => {
    const document = collection.get(entry._id);
    if (action === "delete") {
      collection._forget(entry._id);
      return document;
    }
    const before = document?._source ?? collection._invalid.get(entry._id)?.source;
    if (action === "update" && !before) return undefined;
    const stored = collection._load(action === "create" ? deepClone(entry) : applyPatch(before, entry), document);
    stored?._safePrepareData();
    return stored;
  });
}

function storeInParent(parent: Data, collection: Data, { action, name, entries }: Operation): Loose[] {
  const field = EMBEDDED[parent.documentName]?.[name] ?? "";
  const before = entries.map((entry) => collection.get(entry._id));
  const sources = new Map<string, Data>(parent._source[field].map((data: Data) => [data._id, data]));
  for (const entry of entries) {
    if (action === "create") sources.set(entry._id, deepClone(entry));
    else if (action === "update") applyPatch(sources.get(entry._id) ?? {}, entry);
    else {
      sources.delete(entry._id);
      collection._forget(entry._id);
    }
  }
  parent._source[field] = [...sources.values()];
  preparationRoot(parent).reset();
  return action === "delete" ? before : entries.map((entry) => collection.get(entry._id));
}

function closeWindows(document: Data): void {
  for (const app of Object.values<Data>(document.apps)) app.close();
  for (const field of Object.values(EMBEDDED[document.documentName] ?? {})) document[field].forEach(closeWindows);
  if (document._synthetic) closeWindows(document._synthetic);
}

function refreshTokensOf(actor: Data): void {
  for (const scene of game.scenes) {
    for (const token of scene.tokens) if (token.actorId === actor.id) token._refreshActor();
  }
}

export function receiveWrite({ operation: received, delta, userId }: Data): Loose[] {
  const operation: Operation = received;
  const { action, name, pack, entries } = operation;
  const parent = findParent(operation);
  // The parent is invalid, or in a compendium that this browser has not opened.
  if (parent === undefined) return [];
  const collection = collectionOf(name, { parent, pack });
  const lineage: Data[] = parent?._lineage ?? [];

  let stored: Loose[];
  if (!collection) stored = entries.map(() => parent.actor);
  else stored = parent ? storeInParent(parent, collection, operation) : storeInWorld(collection, operation);
  if (delta && lineage[1]) {
    lineage[1]._source.delta = delta;
    if (!collection) parent._refreshActor({ render: false });
  }
  if (pack && !parent) collection._reindex(operation);
  const documents = stored.filter(Boolean);
  for (const root of parent ? lineage.slice(0, 1) : documents) {
    if (root.documentName === "Actor" && !pack) refreshTokensOf(root);
  }

  const options: Data = { ...operation.options, action, parent, pack };
  const details = entries.map((entry) => (action === "update" ? toChanges(entry) : entry));
  stored.forEach((document, index) => {
    if (!document) return;
    const args = action === "delete" ? [options, userId] : [details[index], options, userId];
    guarded(() => document[`_on${VERBS[action]}`](...args));
    Hooks.callAll(action + name, document, ...(action === "create" ? args.slice(1) : args));
    if (action === "delete") closeWindows(document);
    else if (options.render) document.render(false, { renderContext: action + name, renderData: details[index] });
  });
  const field = parent && EMBEDDED[parent.documentName]?.[name];
  const summary = action === "delete" ? entries.map((entry) => entry._id) : details;
  for (const ancestor of field ? lineage.toReversed() : []) {
    guarded(() =>
      ancestor[`_on${VERBS[action]}DescendantDocuments`](parent, field, documents, summary, options, userId),
    );
    if (options.render) ancestor.render();
  }
  if (options.render) collection?.render();
  return documents;
}
