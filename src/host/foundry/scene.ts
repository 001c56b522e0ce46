import { userSees } from "./sight.ts";
import { nearestPoints } from "./nearest.ts";
import { isKnownUnit, toMetres } from "./units.ts";
import { actorAt, flagOf } from "./documents.ts";

/** The token that stands for an actor: its own, the selected one, or its first in the viewed scene. */
export function tokenOf(actor: Actor): TokenDocument | null {
  if (actor.token) return actor.token;
  if (!canvas?.ready) return null;
  const tokens = actor.getActiveTokens(true);
  return (tokens.find((token) => canvas?.tokens?.controlled.includes(token)) ?? tokens[0])?.document ?? null;
}

/** The tokens that this user targets, if they have an actor. A target that has since been hidden is a player's no more. */
export const targetedTokens = (): TokenDocument[] =>
  [...game.user.targets]
    .map((token) => token.document)
    .filter((token) => token.actor && (game.user.isGM || token.actor.hasPlayerOwner || userSees(token)));

export const selectedActors = (): Actor[] =>
  canvas?.ready ? (canvas.tokens?.controlled.flatMap((token) => token.actor ?? []) ?? []) : [];

/** The metres between two tokens' nearest spaces, elevation included, or null unless both tokens are on the viewed map and its unit is known. */
export function distanceBetween(from: TokenDocument | null, to: TokenDocument | null): number | null {
  if (!canvas?.ready || !canvas.grid || !from?.object || !to?.object || !isKnownUnit(canvas.grid.units)) return null;
  const [start, end] = nearestPoints(from.object, to.object, canvas.grid);
  const path = [
    { ...start, elevation: from.elevation },
    { ...end, elevation: to.elevation },
  ];
  return toMetres(canvas.grid.measurePath(path, {}).distance, canvas.grid.units);
}

export const PLACE_FACTS = ["dark", "underwater"] as const;

/** What the narrator has said of a scene, or of the viewed one. */
export function placeOf(given?: Scene | null): Record<(typeof PLACE_FACTS)[number], boolean> {
  const scene = given ?? game.scenes.current;
  const says = (fact: string): boolean => Boolean(scene && flagOf(scene, fact));
  return { dark: says("dark"), underwater: says("underwater") };
}

/** Every actor in play: the world's, and those of unlinked tokens in the current scene or in a combat. */
export function actorsInPlay(): Actor[] {
  const tokens = [...(game.scenes.current?.tokens ?? [])].map((token) => token.actor);
  const fighters = game.combats.contents.flatMap((combat) => combat.combatants.map((combatant) => combatant.actor));
  const uuids = [...game.actors, ...tokens, ...fighters].map((actor) => actor?.uuid);
  return [...new Set(uuids)].flatMap((uuid) => actorAt(uuid) ?? []);
}

/** The running combat that an actor is in. */
export const combatOf = (actor: Actor): Combat | undefined =>
  game.combats.find((combat) => combat.started && combat.combatants.some((one) => one.actor?.uuid === actor.uuid));
