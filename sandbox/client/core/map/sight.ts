import type { Data } from "../../../common/types.ts";
import { CONFIG, game } from "../env.ts";
import type { Point } from "./grid.ts";

export const DOOR_STATES = { CLOSED: 0, OPEN: 1, LOCKED: 2 };

/** The walls that stop "sight" or "move". */
export const wallsAgainst = (scene: Data, type: string): Data[] =>
  scene.walls.filter((wall: Data) => wall[type] && !(wall.door && wall.ds === DOOR_STATES.OPEN));

/** How far along a line its first wall is, from 0 to 1, or else Infinity. Grazing a wall's end counts. */
export function reach(scene: Data, from: Point, to: Point, type: string): number {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const crossings = wallsAgainst(scene, type).map(({ c: [x0, y0, x1, y1] }) => {
    const cross = dx * (y1 - y0) - dy * (x1 - x0);
    const alongLine = ((x0 - from.x) * (y1 - y0) - (y0 - from.y) * (x1 - x0)) / cross;
    const alongWall = ((x0 - from.x) * dy - (y0 - from.y) * dx) / cross;
    return alongLine > 0 && alongLine <= 1 && alongWall >= 0 && alongWall <= 1 ? alongLine : Infinity;
  });
  return Math.min(...crossings);
}

export const isBlocked = (scene: Data, from: Point, to: Point, type: string): boolean =>
  reach(scene, from, to, type) <= 1;

/**
 * The tokens that this user sees through, or null if walls hide nothing from them: the selected ones that have
 * sight, even for a GM, and failing those, all that a player observes.
 */
export function eyesOn(scene: Data): Data[] | null {
  if (!scene.tokenVision) return null;
  const { user } = game;
  const sighted: Data[] = scene.tokens.filter(
    (token: Data) => token.sight.enabled && token.object && (user.isGM || !token.hidden),
  );
  const selected = sighted.filter((token) => token.object.controlled);
  if (selected.length) return selected;
  return user.isGM ? null : sighted.filter((token) => token.actor?.testUserPermission(user, "OBSERVER"));
}

export const isBlind = (token: Data): boolean => !!token.actor?.statuses.has(CONFIG.specialStatusEffects.BLIND);

/** Whether this browser's user sees a token. The picture is all lit and the padding is dark. */
export function isSeen(token: Data): boolean {
  const { parent: scene, actor } = token;
  const invisible = actor?.statuses.has(CONFIG.specialStatusEffects.INVISIBLE) && !token.isOwner;
  if (!game.user.isGM && (token.hidden || invisible)) return false;
  const eyes = eyesOn(scene);
  if (!eyes || eyes.includes(token) || token.object?.controlled) return true;
  const centre = token.getCenterPoint();
  if (scene.padding && !scene.dimensions.sceneRect.contains(centre.x, centre.y)) return false;
  return eyes.some((eye) => !isBlind(eye) && !isBlocked(scene, eye.getCenterPoint(), centre, "sight"));
}
