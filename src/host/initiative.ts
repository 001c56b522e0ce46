import { partyKnows } from "#host/foundry/sight.ts";
import { tokenOf } from "#host/foundry/scene.ts";
import { Refusal } from "./notices.ts";

/** An actor's place in the combat that the tracker shows. */
export const combatantOf = (actor: Actor): Combatant | undefined =>
  game.combat?.combatants.find((one) => one.actor?.uuid === actor.uuid);

/** The tracker's combat. Only the narrator can open one. */
async function openCombat(): Promise<Combat> {
  const scene = game.scenes.current?.id;
  const combat =
    game.combat ?? (game.user.isGM && (await foundry.documents.Combat.implementation.create({ scene, active: true })));
  if (!combat) throw new Refusal("Initiative.NoCombat");
  return combat;
}

/** Puts an actor in the combat, with or without a token, and rolls its initiative. Gives its combatant. */
export async function joinCombat(actor: Actor): Promise<Combatant | null> {
  if (!actor.isOwner) throw new Refusal("Notice.NotYours");
  const combat = await openCombat();
  const token = tokenOf(actor);
  const hidden = token !== null && (token.hidden || !partyKnows(token));
  const data = { actorId: actor.id, tokenId: token?.id, sceneId: token?.parent?.id, hidden };
  const combatant = combatantOf(actor) ?? (await combat.createEmbeddedDocuments("Combatant", [data]))?.[0];
  if (!combatant?.id) return null;
  if (combatant.initiative !== null) throw new Refusal("Initiative.Rolled", { name: actor.name });
  await combat.rollInitiative([combatant.id]);
  return combatant;
}
