/** The adventures of our compendium. */
import { SYSTEM_ID } from "#engine/system.ts";
import { flagOf, valueAt } from "#host/foundry/documents.ts";
import { offeredRulesets } from "#host/offered.ts";

/** What the build notes on an adventure. `party` are the corners of the heroes' first places, in the first scene's pixels. */
export interface Opening {
  game: string;
  party: [number, number][];
}

/** What the welcome card shows of one. */
interface Cover {
  id: string;
  game: string;
  name: string;
  img: string;
  caption: string;
}

export const adventuresPack = (): foundry.documents.collections.CompendiumCollection.Any | undefined =>
  game.packs.get(`${SYSTEM_ID}.adventures`);

export const openingOf = (adventure: { flags: object }): Opening | undefined =>
  flagOf(adventure, "adventure") as Opening | undefined;

/** Those of the games that this world offers. */
export async function covers(): Promise<Cover[]> {
  const path = `flags.${SYSTEM_ID}.adventure.game`;
  // The cast: the League's types list no fields for a pack of any kind.
  const index = await adventuresPack()?.getIndex({ fields: ["img", "caption", path] } as never);
  const all = [...(index?.values() ?? [])].map((entry): Cover => {
    const text = (key: string): string => String(valueAt(entry, key));
    return { id: text("_id"), game: text(path), name: text("name"), img: text("img"), caption: text("caption") };
  });
  return offeredRulesets().flatMap(({ id }) => all.filter((cover) => cover.game === id));
}
