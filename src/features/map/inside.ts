/**
 * Which tokens an area holds. It reads documents and not the canvas, since the executor may be looking at another
 * scene, and neither a template nor an unsaved region stops at walls.
 */
import { covers, crosses, type Area, type Place, type Point } from "#engine/powers/area.ts";
import { distanceBetween, tokenOf } from "#host/foundry/scene.ts";
import { toMetres } from "#host/foundry/units.ts";
import { centreOf, levelOf, wallsAgainst } from "#host/foundry/walls.ts";

export const pixelsInMetre = ({ grid }: Scene): number => grid.size / toMetres(grid.distance, grid.units);

/** The centres of a token's spaces. They are the stored ones, so a token that is gliding counts as having arrived. */
export function spacesOf(token: TokenDocument, { x, y }: Point = token._source): Point[] {
  const { width, height } = token._source;
  const size = token.getSize();
  const centres = (start: number, length: number, spaces: number): number[] => {
    const count = Math.max(1, Math.round(spaces));
    return Array.from({ length: count }, (_, at) => start + ((at + 0.5) * length) / count);
  };
  return centres(x, size.width, width).flatMap((across) =>
    centres(y, size.height, height).map((down) => ({ x: across, y: down })),
  );
}

/** An area that spreads from a token. */
export function placeAt(token: TokenDocument): Place & { token: string } {
  const { elevation } = token._source;
  const level = levelOf(token);
  return {
    scene: token.parent?.id ?? "",
    ...(level && { level }),
    ...centreOf(token),
    elevation,
    direction: 0,
    token: token.id ?? "",
  };
}

export const directionTo = (from: Point, to: Point): number =>
  (Math.round(((Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI + 360) * 100) / 100) % 360;

export const originOf = ({ scene, token = "" }: Place): TokenDocument | undefined =>
  game.scenes.get(scene)?.tokens.get(token);

/** An area as it is measured and drawn. A giant's own body takes nothing off its breath or its aura. */
export function measured(area: Area, place: Place): Area {
  const token = originOf(place);
  if (!token?.parent) return area;
  const { distance, units } = token.parent.grid;
  const body = Math.max(0, Math.max(token.width, token.height) - 1) / 2;
  return { ...area, metres: area.metres + toMetres(body * distance, units) };
}

/** Those that stop a creature stop an area too. */
const wallsAt = (scene: Scene, { level }: Place): [Point, Point][] => wallsAgainst("move", scene, level);

/** Whether walls stand between a place and every one of some points. */
export function isCutOff(scene: Scene, place: Place, points: readonly Point[]): boolean {
  const walls = wallsAt(scene, place);
  return points.every((point) => walls.some((wall) => crosses(place, point, wall)));
}

/** In pixels. */
const STEP = 2;

/** A circle that snaps on to a wall would spread to both its sides, so it steps back towards whoever aims it. */
export function offTheWall(scene: Scene, place: Place, aimer: Point): Place {
  const [dx, dy] = [STEP * Math.sign(aimer.x - place.x), STEP * Math.sign(aimer.y - place.y)];
  const [near, far] = [
    { x: place.x + dx, y: place.y + dy },
    { x: place.x - dx, y: place.y - dy },
  ];
  return wallsAt(scene, place).some((wall) => crosses(near, far, wall)) ? { ...place, ...near } : place;
}

/** 1 for the party's side, -1 against it, and 0 for a bystander. */
const sideOf = (actor: Actor, token = tokenOf(actor)): number =>
  Math.sign((token ?? actor.prototypeToken).disposition ?? 0);

const fitsSide = (side: Area["side"], own: number, theirs: number): boolean =>
  !side || (side === "allies" ? own === theirs : own !== theirs && theirs !== 0);

export const isOnSide = (user: Actor, other: Actor, side: Area["side"]): boolean =>
  fitsSide(side, sideOf(user), sideOf(other));

/** The actors of all the tokens in an area, seen or not. `spaces` says where each is taken to be. */
export function actorsIn(
  user: Actor,
  area: Area,
  place: Place,
  spaces: (token: TokenDocument) => Point[] = spacesOf,
): Actor[] {
  const scene = game.scenes.get(place.scene);
  if (!scene) return [];
  const [origin, figure, scale] = [originOf(place), measured(area, place), pixelsInMetre(scene)];
  const walls = wallsAt(scene, place);
  const own = sideOf(user, area.from === "self" ? origin : undefined);
  const holds = (token: TokenDocument): boolean => {
    // What has no picture is counted on the grid, like any range.
    const counted = origin && !area.shape && !area.lasts ? distanceBetween(origin, token) : null;
    const up = toMetres(token._source.elevation - place.elevation, scene.grid.units);
    const isCovered = ({ x, y }: Point): boolean =>
      counted === null
        ? covers(figure, place.direction, { x: (x - place.x) / scale, y: (y - place.y) / scale }, up)
        : counted <= area.metres;
    return spaces(token).some((space) => isCovered(space) && !walls.some((wall) => crosses(place, space, wall)));
  };
  const actors = scene.tokens.contents.flatMap((token) => {
    if (levelOf(token) !== place.level || !holds(token) || !token.actor) return [];
    const isSpared = token.actor === user && area.from === "self" && area.side !== "allies" && !area.withUser;
    return !isSpared && fitsSide(area.side, own, sideOf(token.actor, token)) ? token.actor : [];
  });
  return [...new Set(actors)];
}
