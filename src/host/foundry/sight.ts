/** What the map lets players see. Ask `knowsOf` in subject.ts, which is built on this. */
import { crosses, type Point } from "#engine/powers/area.ts";
import { centreOf, levelOf, wallsAgainst } from "./walls.ts";

type Token = foundry.canvas.placeables.Token;

/** The narrator keeps it from the players, wherever it stands. */
export const isConcealed = ({ hidden, disposition }: TokenDocument): boolean =>
  hidden || disposition === CONST.TOKEN_DISPOSITIONS.SECRET;

/** Whether a wall of the viewed map lies between two points. */
export const isWalledOff = (from: Point, to: Point, type: "sight" | "move"): boolean =>
  Boolean(CONFIG.Canvas.polygonBackends[type].testCollision(from, to, { type, mode: "any" }));

/** Whether a token stands for one of the party, whose eyes are the players'. The cast: see `CharacterModel`. */
export const isOfParty = ({ actor }: TokenDocument): boolean =>
  Boolean(actor && (actor.hasPlayerOwner || (actor.system as { isHero?: boolean }).isHero));

/** A combat that is only prepared is in the players' tracker if it is the active one of the scene in view. */
const isShown = ({ started, active, scene }: Combat): boolean =>
  started || (active && (!scene || scene === game.scenes.current));

/** The tracker tells of a fighter even while it is round a corner. */
export const isInTracker = (actor: Actor): boolean =>
  game.combats.some((combat) => isShown(combat) && combat.combatants.some((one) => !one.hidden && one.actor === actor));

function hasLineTo(token: Token, isEye = isOfParty): boolean {
  const eyes = token.document.parent?.tokens.filter(isEye).flatMap(({ object }) => object ?? []) ?? [];
  return eyes.some(({ center }) => !isWalledOff(center, token.center, "sight"));
}

/** For a token that is not drawn, as when the narrator views another scene or level. */
function hasStoredLineTo(token: TokenDocument, scene: Scene): boolean {
  const [level, centre] = [levelOf(token), centreOf(token)];
  const eyes = scene.tokens.filter((one) => levelOf(one) === level && isOfParty(one)).map(centreOf);
  const walls = eyes.length ? wallsAgainst("sight", scene, level) : [];
  return eyes.some((eye) => !walls.some((wall) => crosses(eye, centre, wall)));
}

/**
 * Whether the players as a whole know of a token. Foundry's `isVisible` answers for this browser's user alone, and the
 * narrator's decides for all, so this asks the walls. It knows nothing of light.
 */
export function partyKnows(token: TokenDocument): boolean {
  const { actor, parent: scene, object } = token;
  if (actor?.hasPlayerOwner) return true;
  if (isConcealed(token)) return false;
  if (!scene?.tokenVision || isOfParty(token) || (actor && isInTracker(actor))) return true;
  if (actor?.statuses.has("invisible")) return false;
  return canvas?.ready && object ? hasLineTo(object) : hasStoredLineTo(token, scene);
}

/** Whether this browser's player could point at a token now. With the token not drawn, the party's answer stands. */
export function userSees(token: TokenDocument): boolean {
  const { actor, parent: scene, object } = token;
  if (canvas?.ready && object) return !isConcealed(token) && object.isVisible;
  const isInPlay = scene?.active || scene === game.scenes.current || (actor && isInTracker(actor));
  return Boolean(isInPlay) && partyKnows(token);
}

/** Whether a token is in the tracker, with no wall between it and one of this browser's player's. */
export function userFaces(token: TokenDocument): boolean {
  const { actor, object } = token;
  if (!actor || !object || isConcealed(token) || !isInTracker(actor)) return false;
  return hasLineTo(object, ({ isOwner }) => isOwner);
}
