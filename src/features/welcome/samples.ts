import { characterOf } from "#host/data/character.ts";
import { flagOf, storedAt } from "#host/foundry/documents.ts";
import type { Ruleset } from "#host/ruleset.ts";
import { SYSTEM_ID } from "#engine/system.ts";

const packed = async (name: string): Promise<Actor[]> =>
  ((await game.packs.get(`${SYSTEM_ID}.${name}`)?.getDocuments()) ?? []) as Actor[];

/** The world's copy of a compendium's actor: one that we brought, one dragged in, or one pasted from another world. */
const copyOf = (entry: Actor): Actor | undefined =>
  game.actors.get(entry.id ?? "") ??
  game.actors.find((one) => storedAt(one, "_stats.compendiumSource") === entry.uuid) ??
  game.actors.find(({ type, name }) => type === entry.type && name === entry.name);

/** Gives the world's copies of some entries, making only those that it lacks. `heroLevel` is what players get of a new hero. */
async function bringIn(entries: Actor[], heroLevel: number): Promise<Actor[]> {
  const data = entries
    .filter((entry) => !copyOf(entry))
    .map((actor) => ({
      ...game.actors.fromCompendium(actor as Actor.Stored, { keepId: true }),
      folder: null,
      ownership: { default: characterOf(actor)?.isHero ? heroLevel : CONST.DOCUMENT_OWNERSHIP_LEVELS.NONE },
    }));
  // The cast: the League's types know only the sub-types declared to them at compile time.
  await foundry.documents.Actor.implementation.createDocuments(data as never[], { keepId: true });
  return entries.flatMap((entry) => copyOf(entry) ?? []);
}

/** A game's ready heroes, whose sheets players may read before each takes one. */
export const importHeroes = async (rulesetId: string): Promise<Actor[]> =>
  bringIn(await packed(`${rulesetId}-heroes`), CONST.DOCUMENT_OWNERSHIP_LEVELS.OBSERVER);

/** Each ruleset's ready heroes, open to every player, and a few adversaries. Gives their UUIDs. */
export async function importSamples(rulesets: Ruleset[]): Promise<string[]> {
  const samples: Actor[] = [];
  for (const { id } of rulesets) {
    const foes = (await packed(`${id}-adversaries`)).filter((one) => flagOf(one, "sample"));
    samples.push(...(await packed(`${id}-heroes`)), ...foes);
  }
  return (await bringIn(samples, CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER)).map(({ uuid }) => uuid);
}
