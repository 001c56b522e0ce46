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

/** By its UUID or its name. Of namesakes, one of the kind `id` comes first, and then the world's. */
export function findPrepared(reference: string, id?: string): Listed | undefined {
  const all = [...inWorld(), ...inPacks()];
  const namesakes = all.filter(({ name }) => fold(name) === fold(reference));
  return all.find(({ uuid }) => uuid === reference) ?? namesakes.find((one) => kindOf(one)?.id === id) ?? namesakes[0];
}

/** The prepared thing that a macro means: a document, a UUID or a name. With `id`, it must be of that kind. */
export async function readPrepared(given: unknown, id?: string): Promise<Item> {
  const uuid = typeof given === "string" && findPrepared(given.trim(), id)?.uuid;
  // The cast: the League's types want a UUID that is known at compile time.
  const item: unknown = uuid ? await foundry.utils.fromUuid(uuid as never) : given;
  if (!(item instanceof foundry.documents.Item)) throw new Refusal("Prepared.Gone");
  const kind = kindOf(item);
  if (!kind || (id && kind.id !== id)) throw new Refusal("Prepared.WrongKind", { name: item.name });
  return item;
}
