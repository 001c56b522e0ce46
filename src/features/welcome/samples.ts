import { characterOf } from "#host/data/character.ts";
import type { Ruleset } from "#host/ruleset.ts";
import { SYSTEM_ID } from "#engine/system.ts";

/** How many of the frailest adversaries come along for a first fight. */
const ADVERSARIES = 2;

const packed = async (name: string): Promise<Actor[]> =>
  ((await game.packs.get(`${SYSTEM_ID}.${name}`)?.getDocuments()) ?? []) as Actor[];

const health = (actor: Actor): number => characterOf(actor)?.health.max ?? 0;

/**
 * Brings each ruleset's ready heroes, open to every player, and a few adversaries into the world. They keep their
 * ids, so asking twice brings nothing twice.
 */
export async function importSamples(rulesets: Ruleset[]): Promise<string[]> {
  const samples: Actor[] = [];
  for (const { id } of rulesets) {
    const foes = (await packed(`${id}-adversaries`)).sort((a, b) => health(a) - health(b));
    samples.push(...(await packed(`${id}-heroes`)), ...foes.slice(0, ADVERSARIES));
  }
  const { NONE, OWNER } = CONST.DOCUMENT_OWNERSHIP_LEVELS;
  const data = samples
    .filter(({ id }) => !game.actors.has(id ?? ""))
    .map((actor) => ({
      ...game.actors.fromCompendium(actor as Actor.Stored, { keepId: true }),
      folder: null,
      ownership: { default: characterOf(actor)?.isHero ? OWNER : NONE },
    }));
  // The cast: the League's types know only the sub-types declared to them at compile time.
  await foundry.documents.Actor.implementation.createDocuments(data as never[], { keepId: true });
  return samples.map(({ id }) => `Actor.${id}`);
}
