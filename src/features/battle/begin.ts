/** Setting a real fight up. */
import { characterOf } from "#host/data/character.ts";
import { valueAt } from "#host/foundry/documents.ts";
import { tokenOf } from "#host/foundry/scene.ts";
import { Refusal } from "#host/notices.ts";
import { SYSTEM_ID } from "#engine/system.ts";
import { isUp, COPY_OF } from "./sides.ts";

/** Rolls for whoever has not, and begins the combat if it has not begun. */
export async function rollAndBegin(combat: Combat): Promise<void> {
  await combat.rollInitiative(
    combat.combatants.contents.flatMap(({ id, initiative }) => (initiative === null && id) || []),
  );
  if (!combat.started) await combat.startCombat();
}

async function openFight(actors: readonly Actor[]): Promise<void> {
  const combat = await foundry.documents.Combat.implementation.create({ scene: game.scenes.current?.id, active: true });
  if (!combat) return;
  const combatants = actors.map((actor) => {
    const token = tokenOf(actor);
    return { actorId: actor.id, tokenId: token?.id, sceneId: token?.parent?.id, hidden: token?.hidden };
  });
  await combat.createEmbeddedDocuments("Combatant", combatants);
  await rollAndBegin(combat);
}

export function fightInScene(): Promise<void> {
  const actors =
    game.scenes.current?.tokens.contents.flatMap(({ actor }) =>
      actor && characterOf(actor) && isUp(actor) ? actor : [],
    ) ?? [];
  if (!actors.length) throw new Refusal("Battle.EmptyScene");
  return openFight([...new Set(actors)]);
}

/** A compendium's actor is imported once. The cast: the League's types know only the sub-types declared to them. */
async function inWorld(actor: Actor): Promise<Actor> {
  if (!actor.pack) return actor;
  const known = game.actors.find(
    (one) => one.id === actor.id || valueAt(one._source, "_stats.compendiumSource") === actor.uuid,
  );
  const data = { ...game.actors.fromCompendium(actor as Actor.Stored, { keepId: true }), folder: null };
  return known ?? ((await foundry.documents.Actor.implementation.create(data as never, { keepId: true })) as Actor);
}

/** So many creatures of one kind. An NPC's are its tokens that stand in the scene, then new ones beside the others; with no scene, copies of the actor. */
async function creatures(given: Actor, count: number, row: number): Promise<Actor[]> {
  const actor = await inWorld(given.isToken && count > 1 ? (game.actors.get(given.id ?? "") ?? given) : given);
  const scene = game.scenes.current;
  if (actor.isToken || (count === 1 && (actor.prototypeToken.actorLink || !scene))) return [actor];
  if (!scene) {
    const copies = Array.from({ length: count }, (_, at) =>
      foundry.utils.mergeObject(actor.toObject(), {
        name: `${actor.name} ${at + 1}`,
        flags: { [SYSTEM_ID]: { [COPY_OF]: actor.id } },
      }),
    );
    return foundry.documents.Actor.implementation.createDocuments(copies as never[]);
  }
  const placed = scene.tokens.contents
    .flatMap(({ actor: one }) => (one?.isToken && one.id === actor.id && isUp(one) ? one : []))
    .slice(0, count);
  const step = scene.grid.size * actor.prototypeToken.width;
  const corner = {
    x: Math.max(0, ...scene.tokens.map(({ x }) => x)) + 2 * scene.grid.size,
    y: (scene.tokens.contents[0]?.y ?? 0) + row * 2 * scene.grid.size,
  };
  const tokens = await Promise.all(
    Array.from({ length: count - placed.length }, (_, at) =>
      actor.getTokenDocument({
        x: corner.x + (at % 4) * step,
        y: corner.y + Math.floor(at / 4) * step,
        actorLink: false,
      }),
    ),
  );
  const made = tokens.length
    ? await scene.createEmbeddedDocuments(
        "Token",
        tokens.map((token) => token.toObject()),
      )
    : [];
  return [...placed, ...(made ?? []).flatMap((token) => token.actor ?? [])];
}

/** Starts the fight that was forecast. */
export async function beginFight(lineup: readonly { actor: Actor; count: number }[]): Promise<void> {
  const actors: Actor[] = [];
  for (const [row, { actor, count }] of lineup.entries()) actors.push(...(await creatures(actor, count, row)));
  await openFight([...new Set(actors)]);
}
