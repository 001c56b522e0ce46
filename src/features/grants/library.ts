import { isItemOf, listedItems } from "#features/catalogue/catalogue.ts";
import { copyOfItem } from "#features/catalogue/copy.ts";
import type { Library } from "#engine/grants/bring.ts";
import { fitsType, grantsOf, type ItemSource, type Reference } from "#engine/grants/read.ts";
import type { Ruleset } from "#host/ruleset.ts";

/** The cast: the League's types know only the sub-types declared to them at compile time. */
export const sourceOf = (item: Item): ItemSource => item.toObject() as unknown as ItemSource;

/** The document at a UUID that a user may have typed, or null. */
export async function documentAt(uuid: string): Promise<unknown> {
  try {
    return await foundry.utils.fromUuid(uuid as never);
  } catch {
    return null;
  }
}

/** Loads all that some items may grant, and all that it may grant in turn. */
export async function libraryFor(ruleset: Ruleset, items: readonly ItemSource[]): Promise<Library> {
  const found = new Map<string, ItemSource | undefined>();
  let listed: ReturnType<typeof listedItems> | undefined;
  /** What the catalogue has in its place. One that is gone, as after a move between worlds, is looked up by its name. */
  async function documentFor(reference: Reference): Promise<unknown> {
    const { uuid, name } = reference;
    const catalogue = await (listed ??= listedItems(ruleset));
    const document = await documentAt(catalogue.at(uuid)?.uuid ?? uuid);
    const namesake = document ? undefined : catalogue.named(name, (type) => fitsType(type, reference));
    return namesake ? documentAt(namesake.uuid) : document;
  }
  async function visit(item: ItemSource): Promise<void> {
    const references = grantsOf(item).flatMap((grant) => grant.references);
    await Promise.all(
      references.map(async (reference) => {
        if (found.has(reference.uuid)) return;
        found.set(reference.uuid, undefined);
        const document = await documentFor(reference);
        if (!(document instanceof foundry.documents.Item) || !isItemOf(ruleset, document)) return;
        const source = copyOfItem(document);
        found.set(reference.uuid, source);
        await visit(source);
      }),
    );
  }
  await Promise.all(items.map(visit));
  return { vocabulary: ruleset.game.vocabulary, itemAt: (uuid) => found.get(uuid) };
}
