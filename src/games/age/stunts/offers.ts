/** K11: which stunts an actor may buy. */
import { valueAt } from "#host/foundry/documents.ts";
import { SYSTEM_ID } from "#engine/system.ts";
import { fold } from "#host/text.ts";
import { ageCharacter } from "#age/data/snapshot.ts";
import { StuntModel } from "#age/data/stunt.ts";
import { favouritesOf, type NamedStunt } from "./rules/buy.ts";
import { stuntRules } from "./rules/stunt-rules.ts";

let packed: Promise<unknown[] | undefined> | undefined;

/**
 * The actor's own stunts, then the world's, then the compendium's, each with its item's UUID as its id. A namesake
 * or a copy hides the later one.
 */
export async function stuntsOnOffer(actor: Actor | null): Promise<(NamedStunt & { description: string })[]> {
  packed ??= game.packs.get(`${SYSTEM_ID}.age-stunts`)?.getDocuments();
  const seen = new Set<unknown>();
  return [...(actor?.items ?? []), ...game.items, ...(((await packed) ?? []) as Item[])].flatMap((item) => {
    const data: unknown = item.system;
    const marks = [fold(item.name), item.uuid];
    if (!(data instanceof StuntModel) || marks.some((mark) => seen.has(mark))) return [];
    for (const mark of [...marks, valueAt(item, "_stats.compendiumSource")]) seen.add(mark);
    const { cost, kind, limit, description } = data;
    const { effect, rules } = stuntRules(data.rules);
    return [
      {
        id: item.uuid,
        name: item.name,
        cost,
        kind,
        limit,
        effect: { ...effect },
        ...(rules.length > 0 && { rules }),
        description,
      },
    ];
  });
}

/** The same without their descriptions, as the rules take them. */
export const stuntsFor = async (actor: Actor): Promise<NamedStunt[]> =>
  (await stuntsOnOffer(actor)).map(({ description: _description, ...stunt }) => stunt);

/** Those that an NPC buys by its standing order. */
export async function favouriteStunts(actor: Actor): Promise<NamedStunt[]> {
  const character = ageCharacter(actor);
  return character.system.favourites?.length ? favouritesOf(character, await stuntsFor(actor)) : [];
}
