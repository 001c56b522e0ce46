/** Finds prepared things in the world and the compendia. */
import { Refusal } from "#host/notices.ts";
import { fold } from "#host/text.ts";
import { kindOf } from "./kind.ts";

/** What an item and a compendium's index entry have in common. */
export interface Listed {
  uuid: string;
  name: string;
  type: string;
  img?: string | null;
}

export const inWorld = (): Item[] => game.items.filter((item) => Boolean(kindOf(item)));

export const inPacks = (): Listed[] =>
  game.packs
    .filter((pack) => pack.metadata.type === "Item" && pack.visible)
    .flatMap((pack) => [...pack.index.values()] as Listed[])
    .filter(kindOf);

/** By its UUID or its name. Of namesakes, the world's comes first. */
export function findPrepared(reference: string): Listed | undefined {
  const all = [...inWorld(), ...inPacks()];
  return all.find(({ uuid }) => uuid === reference) ?? all.find(({ name }) => fold(name) === fold(reference));
}

/** The prepared thing that a macro means: a document, a UUID or a name. With `id`, it must be of that kind. */
export async function readPrepared(given: unknown, id?: string): Promise<Item> {
  const uuid = typeof given === "string" && findPrepared(given.trim())?.uuid;
  // The cast: the League's types want a UUID that is known at compile time.
  const item: unknown = uuid ? await foundry.utils.fromUuid(uuid as never) : given;
  if (!(item instanceof foundry.documents.Item)) throw new Refusal("Prepared.Gone");
  const kind = kindOf(item);
  if (!kind || (id && kind.id !== id)) throw new Refusal("Prepared.WrongKind", { name: item.name });
  return item;
}
