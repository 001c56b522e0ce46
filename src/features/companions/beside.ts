/** Room on the map next to a token, found from what is stored, so that the executor may be viewing any scene. */
import { crosses, type Point } from "#engine/powers/area.ts";
import { centreOf, levelOf, wallsAgainst } from "#host/foundry/walls.ts";

interface Box extends Point {
  width: number;
  height: number;
}

/** In spaces. */
const SEARCHED = 8;

const middleOf = ({ x, y, width, height }: Box): Point => ({ x: x + width / 2, y: y + height / 2 });

const covers = (box: Box, { x, y }: Point): boolean =>
  x >= box.x && x < box.x + box.width && y >= box.y && y < box.y + box.height;

/** Hexagons' boxes overlap at their edges, so only the inner half of each counts against the other. */
function overlap(a: Box, b: Box, space: number): boolean {
  const [one, other] = [middleOf(a), middleOf(b)];
  const isNear = (gap: number, sizes: number): boolean => Math.abs(gap) < (sizes - space) / 2;
  return isNear(one.x - other.x, a.width + b.width) && isNear(one.y - other.y, a.height + b.height);
}

/**
 * The corner of the nearest free place for each newcomer, with no wall between it and `host`. A token that is hidden
 * takes no room from those who are not, since the gap would show where it is.
 */
export function placesBeside(scene: Scene, host: TokenDocument, newcomers: readonly TokenDocument[]): Point[] {
  const [centre, level, space] = [centreOf(host), levelOf(host), scene.grid.size];
  const walls = wallsAgainst("move", scene, level);
  const taken = scene.tokens
    .filter((one) => levelOf(one) === level && (host.hidden || !one.hidden))
    .map((one): Box => ({ x: one._source.x, y: one._source.y, ...one.getSize() }));
  const steps = Array.from({ length: 2 * SEARCHED + 1 }, (_, at) => (at - SEARCHED) * space);
  const corners = steps.flatMap((dy) => steps.map((dx) => ({ x: host._source.x - dx, y: host._source.y - dy })));
  const distance = (box: Box): number => Math.hypot(middleOf(box).x - centre.x, middleOf(box).y - centre.y);
  const isFree = (box: Box): boolean =>
    covers(scene.dimensions.sceneRect, middleOf(box)) &&
    !taken.some((other) => overlap(box, other, space)) &&
    !walls.some((wall) => crosses(centre, middleOf(box), wall));
  return newcomers.map((token) => {
    const places = corners
      .map((corner): Box => {
        const { x, y } = token.getSnappedPosition(corner);
        return { x: Math.round(x), y: Math.round(y), ...token.getSize() };
      })
      .sort((a, b) => distance(a) - distance(b));
    // In a room that is full, they stand on one another.
    const place = places.find(isFree) ?? (places[0] as Box);
    taken.push(place);
    return { x: place.x, y: place.y };
  });
}
