/** Setting a real fight up. */
import { lazy } from "#host/lazy.ts";
import { isHidden } from "#ui/party.ts";
import { combatOf, tokenOf } from "#host/foundry/scene.ts";
import { Refusal } from "#host/notices.ts";
import { isIn } from "./sides.ts";

const muster = lazy(() => import("./muster.ts"), "muster");

export const rollMissing = (combat: Combat): Promise<unknown> =>
  combat.rollInitiative(combat.combatants.contents.flatMap(({ id, initiative }) => (initiative === null && id) || []));

/** Rolls for whoever has not, and begins the combat if it has not begun. */
export async function rollAndBegin(combat: Combat): Promise<void> {
  await rollMissing(combat);
  if (!combat.started) await combat.startCombat();
}

/** The combats of the viewed scene, or of none, that have not begun. The tracker's own comes first. */
export const preparedCombats = (): Combat[] =>
  [...new Set([game.combat ?? [], game.combats.contents].flat())].filter(
    ({ started, scene }) => !started && (!scene || scene === game.scenes.current),
  );

/** In two combats at once, a character's turns and effects would go by the older one. */
export function refuseIfFightingElsewhere(actors: readonly Actor[], here: Scene | undefined): void {
  for (const actor of actors) {
    const scene = combatOf(actor)?.scene;
    if (scene && scene !== here) throw new Refusal("Encounter.Elsewhere", { name: actor.name, scene: scene.name });
  }
}

/** Puts actors in a combat, or in a new one, and makes it the active one. */
export async function joinCombat(actors: readonly Actor[], given: Combat | undefined): Promise<Combat | undefined> {
  const combat =
    given ?? (await foundry.documents.Combat.implementation.create({ scene: game.scenes.current?.id, active: true }));
  if (!combat) return undefined;
  if (!combat.active) await combat.activate();
  const combatants = actors
    .filter((actor) => !isIn(combat, actor))
    .map((actor) => {
      const token = tokenOf(actor);
      const hidden = Boolean(token?.hidden) || isHidden(actor);
      return { actorId: actor.id, tokenId: token?.id, sceneId: token?.parent?.id, hidden };
    });
  if (combatants.length) await combat.createEmbeddedDocuments("Combatant", combatants);
  return combat;
}

export async function fightInScene(): Promise<void> {
  const actors = await muster();
  if (!actors) return;
  refuseIfFightingElsewhere(actors, game.scenes.current);
  const combat = await joinCombat(actors, preparedCombats()[0]);
  if (combat) await rollAndBegin(combat);
}
