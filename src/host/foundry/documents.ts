/**
 * Reads and writes by path. The League's types describe nested update data only, while we write dotted paths
 * worked out at run time, so the casts that this needs are gathered here.
 */
import { SYSTEM_ID, type Data } from "#engine/system.ts";
import { unlessDeleted } from "./deletions.ts";

export type Embedded = "Item" | "ActiveEffect";

interface Writable {
  update(data: never, options?: never): Promise<unknown>;
}

export const valueAt = (source: object, path: string): unknown => foundry.utils.getProperty(source, path);

/** The stored value, before effects and derivation. */
export const storedAt = (document: { _source: object }, path: string): unknown => valueAt(document._source, path);

export const flagOf = (document: { flags: object }, key: string): unknown =>
  (document.flags as Record<string, Data | undefined>)[SYSTEM_ID]?.[key];

/** What is meant for a card or a fight that has just been deleted goes with it. */
export function write(document: Writable, data: Data, options: Data = {}): Promise<unknown> {
  const update = (): Promise<unknown> => document.update(data as never, options as never);
  const { ChatMessage, Combat } = foundry.documents;
  return document instanceof ChatMessage || document instanceof Combat ? unlessDeleted(document, update) : update();
}

/** Edits a document that is about to be created. */
export const editSource = (document: { updateSource(data: never, options: never): unknown }, data: Data): void =>
  void document.updateSource(data as never, {} as never);

export async function createEmbedded(
  parent: Actor | Item,
  name: Embedded,
  data: Data[],
  options: Data = {},
): Promise<(Item | ActiveEffect)[]> {
  return (await (parent as Actor).createEmbeddedDocuments(name, data as never[], options as never)) ?? [];
}

export const embeddedIn = (actor: Actor, name: Embedded, id: string): Item | ActiveEffect | undefined =>
  name === "Item" ? actor.items.get(id) : actor.effects.get(id);

/** The world or token actor at a UUID, or null if it is gone. */
export function actorAt(uuid: unknown): Actor | null {
  if (typeof uuid !== "string" || !/^(Actor|Scene)\./.test(uuid)) return null;
  const found: unknown = foundry.utils.fromUuidSync(uuid as never, { strict: false });
  if (found instanceof foundry.documents.TokenDocument) return found.actor;
  return found instanceof foundry.documents.Actor ? found : null;
}

/** Every sheet that we open is an ApplicationV2, while the League's types also allow for the older kind. */
export const openSheet = (document: { sheet: unknown } | null | undefined): void =>
  void (document?.sheet as foundry.applications.api.ApplicationV2 | undefined)?.render({ force: true });

export const canShow = (item: Item): boolean => item.testUserPermission(game.user, "OBSERVER");
