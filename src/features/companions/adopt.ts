/** Giving a creature to a character, on whoever asks for it. The executor then hands it to that character's players. */
import { SYSTEM_ID } from "#engine/system.ts";
import { write } from "#host/foundry/documents.ts";
import { Refusal } from "#host/notices.ts";
import { ownerOf, ownerUuid, summonMarkOf } from "#host/owner.ts";
import { featuresFor, rulesetOf } from "#host/ruleset.ts";
import { isStash, npcType } from "#host/stash.ts";

declare module "#host/feature.ts" {
  interface Feature {
    /** A creature was dropped on one of its owner's items, which may now name it. */
    onCompanion?(item: Item, creature: Actor): Promise<unknown> | undefined;
  }
}

export const OWNER_PATH = `flags.${SYSTEM_ID}.owner`;

export function isCreature(actor: Actor): boolean {
  const ruleset = rulesetOf(actor);
  return ruleset !== undefined && actor.type === npcType(ruleset) && !isStash(actor);
}

/** Whether a character is a creature itself, or belongs to it, however indirectly. */
export function answersTo(character: Actor, creature: Actor): boolean {
  const line = new Set([character]);
  for (const one of line) line.add(ownerOf(one) ?? one);
  return line.has(creature);
}

/** What was summoned is its summoner's, whatever a player says. */
export const mayGive = (creature: Actor): boolean => game.user.isGM || (creature.isOwner && !summonMarkOf(creature));

/** A compendium's creature is imported, so that each character has its own. The casts: see foundry/documents.ts. */
async function importFor(owner: Actor, creature: Actor): Promise<Actor> {
  const data = { ...game.actors.fromCompendium(creature as Actor.Stored), folder: owner.folder?.id ?? null };
  foundry.utils.setProperty(data, OWNER_PATH, owner.uuid);
  return (await foundry.documents.Actor.implementation.create(data as never)) as Actor;
}

export async function adopt(owner: Actor, given: Actor, item?: Item): Promise<void> {
  if (owner.pack) throw new Refusal("Companion.InPack");
  if (!isCreature(given) || isStash(owner) || rulesetOf(given) !== rulesetOf(owner))
    throw new Refusal("Companion.NotCreature");
  if (answersTo(owner, given)) throw new Refusal("Companion.Circular", { name: given.name });
  const isOwn = !given.pack && ownerUuid(given) === owner.uuid;
  if (!isOwn && !mayGive(given)) throw new Refusal("Companion.NotYours");
  const creature = given.pack ? await importFor(owner, given) : given;
  if (ownerUuid(creature) !== owner.uuid) await write(creature, { [OWNER_PATH]: owner.uuid });
  if (item) for (const feature of featuresFor(owner)) await feature.onCompanion?.(item, creature);
}
