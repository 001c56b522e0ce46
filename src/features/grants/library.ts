import type { Library } from "#engine/grants/bring.ts";
import { grantsOf, type ItemSource } from "#engine/grants/read.ts";
import { rulesetOf, type Ruleset } from "#host/ruleset.ts";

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
  async function visit(item: ItemSource): Promise<void> {
    const uuids = grantsOf(item).flatMap(({ references }) => references.map(({ uuid }) => uuid));
    await Promise.all(
      uuids.map(async (uuid) => {
        if (found.has(uuid)) return;
        found.set(uuid, undefined);
        const document = await documentAt(uuid);
        if (!(document instanceof foundry.documents.Item) || rulesetOf(document) !== ruleset) return;
        const source = sourceOf(document);
        found.set(uuid, source);
        await visit(source);
      }),
    );
  }
  await Promise.all(items.map(visit));
  return { vocabulary: ruleset.game.vocabulary, itemAt: (uuid) => found.get(uuid) };
}
