import { applyPatch, deepClone, randomID } from "./objects.ts";
import type { Data } from "./types.ts";

/** The world's collections, in loading order: document name to its key on `game`. */
export const WORLD: Record<string, string> = {
  User: "users",
  Folder: "folders",
  Actor: "actors",
  Item: "items",
  Scene: "scenes",
  Combat: "combats",
  JournalEntry: "journal",
  Macro: "macros",
  RollTable: "tables",
  ChatMessage: "messages",
};

/** Parent name, then child name, to the field that holds the children. */
export const EMBEDDED: Record<string, Record<string, string>> = {
  Actor: { Item: "items", ActiveEffect: "effects" },
  Item: { ActiveEffect: "effects" },
  Scene: { Token: "tokens", Wall: "walls", MeasuredTemplate: "templates", Region: "regions" },
  Combat: { Combatant: "combatants" },
  JournalEntry: { JournalEntryPage: "pages" },
  RollTable: { TableResult: "results" },
};

/** One step down from the world to a document. */
export type Step = [name: string, id: string];

/** A write, as it travels. `entries` holds whole documents, patches with an `_id`, or just `{_id}` to delete. */
export interface Operation {
  action: "create" | "update" | "delete";
  name: string;
  parent: Step[];
  pack: string | null;
  entries: Data[];
  options: Data;
}

/** Gives an id to a document and to each of its descendants that lacks one. */
export function assignIds(name: string, data: Data): Data {
  data._id ??= randomID();
  delete data._key;
  for (const [child, field] of Object.entries(EMBEDDED[name] ?? {})) {
    for (const entry of data[field] ?? []) assignIds(child, entry);
  }
  return data;
}

/** An unlinked token's actor. Its delta merges over the base actor, but holds each changed item or effect whole. */
export function applyDelta(base: Data, delta: Data | null | undefined): Data {
  const { items, effects, _id, ...rest } = delta ?? {};
  const actor = applyPatch(deepClone(base), Object.fromEntries(Object.entries(rest).filter(([, v]) => v !== null)));
  for (const [field, changed] of Object.entries({ items, effects })) {
    const byId = new Map<string, Data>((actor[field] ?? []).map((entry: Data) => [entry._id, entry]));
    for (const entry of changed ?? []) {
      if (entry._tombstone) byId.delete(entry._id);
      else byId.set(entry._id, deepClone(entry));
    }
    actor[field] = [...byId.values()];
  }
  return actor;
}

/** Moves the regions attached to the tokens of an update along with them. Says whether there were any. */
export function carryRegions(scene: Data, changes: Data[], { _origins }: Data): boolean {
  let carried = false;
  for (const { attachment, shapes } of scene.regions ?? []) {
    const origin = _origins?.[attachment?.token];
    const to = origin && changes.find(({ _id }) => _id === attachment.token);
    for (const shape of to ? shapes : []) {
      for (const axis of ["x", "y"]) (shape.base ?? shape)[axis] += (to[axis] ?? origin[axis]) - origin[axis];
      carried = true;
    }
  }
  return carried;
}
