import { EMBEDDED, WORLD } from "../../../common/documents.ts";
import type { Data, Loose } from "../../../common/types.ts";
import { game } from "../env.ts";

export function childOf(parent: Data | undefined, name: string, id: string): Loose {
  if (!parent) return undefined;
  if (parent.documentName === "Token") return name === "Actor" && parent.actor?.id === id ? parent.actor : undefined;
  const field = EMBEDDED[parent.documentName]?.[name];
  return field ? parent[field].get(id) : undefined;
}

function parse(uuid: unknown): { pack?: Data; collection?: Data; id: string; rest: string[] } {
  const parts = typeof uuid === "string" ? uuid.split(".") : [];
  const inPack = parts[0] === "Compendium";
  const pack = inPack ? game.packs.get(parts.splice(0, 3).slice(1).join(".")) : undefined;
  const [name = "", id = "", ...rest] = parts;
  return { pack, collection: !inPack && Object.hasOwn(WORLD, name) ? game.collections.get(name) : undefined, id, rest };
}

function descend(document: Data | undefined, [name, id = "", ...rest]: string[]): Loose {
  return name ? descend(childOf(document, name, id), rest) : (document ?? null);
}

export async function fromUuid(uuid: unknown): Promise<Loose> {
  const { pack, collection, id, rest } = parse(uuid);
  return descend(pack ? await pack.getDocument(id) : collection?.get(id), rest);
}

/** For a compendium, gives only the index entry, even of a document already fetched. */
export function fromUuidSync(uuid: unknown, { strict = true } = {}): Loose {
  const { pack, collection, id, rest } = parse(uuid);
  if (!pack) return descend(collection?.get(id), rest);
  if (rest.length && strict) throw new Error(`${uuid} is embedded in a compendium's document: use fromUuid.`);
  return (!rest.length && pack.index.get(id)) || null;
}
