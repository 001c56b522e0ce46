/** Setting a real fight up. */
import { lazy } from "#host/lazy.ts";
import { isHidden } from "#ui/party.ts";
import { valueAt } from "#host/foundry/documents.ts";
import { tokenOf } from "#host/foundry/scene.ts";
import { SYSTEM_ID } from "#engine/system.ts";
import { isUp, COPY_OF } from "./sides.ts";

const muster = lazy(() => import("./muster.ts"), "muster");
const placeCopies = lazy(() => import("./place.ts"), "placeCopies");

/** Rolls for whoever has not, and begins the combat if it has not begun. */
export async function rollAndBegin(combat: Combat): Promise<void> {
  await combat.rollInitiative(
    combat.combatants.contents.flatMap(({ id, initiative }) => (initiative === null && id) || []),
  );
  if (!combat.started) await combat.startCombat();
}

/** A combat of the viewed scene, or of none, that has not begun. */
function preparedCombat(): Combat | undefined {
  const fits = ({ started, scene }: Combat): boolean => !started && (!scene || scene === game.scenes.current);
  return game.combat && fits(game.combat) ? game.combat : game.combats.find(fits);
}

const isIn = (combat: Combat | undefined, actor: Actor): boolean =>
  Boolean(combat?.combatants.some((one) => one.actor === actor));

async function openFight(actors: readonly Actor[]): Promise<void> {
  const combat =
    preparedCombat() ??
    (await foundry.documents.Combat.implementation.create({ scene: game.scenes.current?.id, active: true }));
  if (!combat) return;
  if (!combat.active) await combat.activate();
  const combatants = actors
    .filter((actor) => !isIn(combat, actor))
    .map((actor) => {
      const token = tokenOf(actor);
      const hidden = Boolean(token?.hidden) || isHidden(actor);
      return { actorId: actor.id, tokenId: token?.id, sceneId: token?.parent?.id, hidden };
    });
  if (combatants.length) await combat.createEmbeddedDocuments("Combatant", combatants);
  await rollAndBegin(combat);
}

export async function fightInScene(): Promise<void> {
  const actors = await muster();
  if (actors) await openFight(actors);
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

/** So many creatures of one kind. An NPC's are its tokens that stand in the scene, then new ones; with no scene, copies of the actor. */
async function creatures(given: Actor, count: number): Promise<Actor[]> {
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
  const prepared = preparedCombat();
  // Those who wait in another room are not part of this fight.
  const atHand = scene.tokens.contents
    .flatMap(({ actor: one }) => (one?.isToken && one.id === actor.id && isUp(one) ? one : []))
    .filter((one) => isIn(prepared, one) || !isHidden(one))
    .sort((a, b) => Number(isIn(prepared, b)) - Number(isIn(prepared, a)))
    .slice(0, count);
  if (atHand.length === count) return atHand;
  const made = await placeCopies(scene, actor, count - atHand.length);
  return [...atHand, ...made.flatMap((token) => token.actor ?? [])];
}

/** Starts the fight that was forecast. */
export async function beginFight(lineup: readonly { actor: Actor; count: number }[]): Promise<void> {
  const actors: Actor[] = [];
  for (const { actor, count } of lineup) actors.push(...(await creatures(actor, count)));
  await openFight([...new Set(actors)]);
}
