/** Whether an actor is still just as its model is, and so may stand for it in a fight. */
import { POOLS, POOL_PATHS } from "#engine/character.ts";
import { sameJson, withValue } from "#engine/json.ts";
import { withItemsGranted } from "#features/grants/follow.ts";
import { characterOf } from "#host/data/character.ts";
import { Refusal } from "#host/notices.ts";
import { storedAt } from "#host/foundry/documents.ts";
import { isHero } from "./at-hand.ts";

/** All of an actor that a fight reads. Ids are left out, since each import gives granted items new ones. */
function essenceOf(actor: Actor): object {
  let state: object = { system: storedAt(actor, "system") };
  // A full pool may be stored as null.
  for (const pool of POOLS) state = withValue(state, POOL_PATHS[pool], characterOf(actor)?.[pool].value);
  const effectsIn = ({ effects }: Actor | Item): unknown[] => effects.map((effect) => effect.toObject());
  const items = actor.items.contents
    .toSorted((a, b) => a.name.localeCompare(b.name))
    .map((item) => [item.name, item.type, storedAt(item, "system"), effectsIn(item)]);
  return { ...state, name: actor.name, items, effects: effectsIn(actor) };
}

export const isJustAs = (actor: Actor, model: Actor): boolean => sameJson(essenceOf(actor), essenceOf(model));

/** It may have rolled, which some games count, but has lost nothing. */
export const isAsWholeAs = (actor: Actor, model: Actor): boolean =>
  POOLS.every((pool) => characterOf(actor)?.[pool].value === characterOf(model)?.[pool].value);

/** A compendium's actor, in the world. An earlier import serves only while nobody has changed it or been given it. */
export async function imported(entry: Actor): Promise<Actor> {
  const Actors = foundry.documents.Actor.implementation;
  // The casts: the League's types know only the sub-types declared to them at compile time.
  const model = new Actors((await withItemsGranted(entry.toObject())) as never) as Actor;
  const tokenOf = ({ prototypeToken: { actorLink, width, height } }: Actor): unknown => [actorLink, width, height];
  const known = game.actors.find(
    (one) =>
      (one.id === entry.id || storedAt(one, "_stats.compendiumSource") === entry.uuid) &&
      (isHero(one) || !one.hasPlayerOwner) &&
      sameJson(tokenOf(one), tokenOf(model)) &&
      isJustAs(one, model),
  );
  if (known) return known;
  const keepId = !game.actors.has(entry.id ?? "");
  const data = { ...game.actors.fromCompendium(entry as Actor.Stored, { keepId }), folder: null };
  const made = (await Actors.create(data as never, { keepId })) as Actor | undefined;
  if (!made) throw new Refusal("Encounter.Missing", { name: entry.name });
  return made;
}
