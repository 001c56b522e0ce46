/** Room on the map for new tokens, found from what is stored, so that the executor may be viewing any scene. */
import { crosses, type Point } from "#engine/powers/area.ts";
import { levelOf, wallsAgainst } from "./walls.ts";

interface Box extends Point {
  width: number;
  height: number;
}

/** In spaces. */
const SEARCHED = 15;

const middleOf = ({ x, y, width, height }: Box): Point => ({ x: x + width / 2, y: y + height / 2 });

const covers = (box: Box, { x, y }: Point): boolean =>
  x >= box.x && x < box.x + box.width && y >= box.y && y < box.y + box.height;

/** Hexagons' boxes overlap at their edges, so only the inner half of each counts against the other. */
function overlap(a: Box, b: Box, space: number): boolean {
  const [one, other] = [middleOf(a), middleOf(b)];
  const isNear = (gap: number, sizes: number): boolean => Math.abs(gap) < (sizes - space) / 2;
  return isNear(one.x - other.x, a.width + b.width) && isNear(one.y - other.y, a.height + b.height);
}

/** Where newcomers gather. One that is off the picture is taken as the picture's middle. */
export interface Gathering {
  near?: Point;
  level?: string;
  /** The newcomers are hidden. */
  hidden?: boolean;
}

/**
 * The corner of the nearest free place for each newcomer, with no wall between it and where they gather. A token that is
 * hidden takes no room from those who are not, since the gap would show where it is.
 */
export function freePlaces(
  scene: Scene,
  newcomers: readonly TokenDocument[],
  { near, level, hidden }: Gathering,
): Point[] {
  const [space, { sceneRect: picture }] = [scene.grid.size, scene.dimensions];
  const centre = near && covers(picture, near) ? { x: near.x, y: near.y } : middleOf(picture);
  const walls = wallsAgainst("move", scene, level);
  const taken = scene.tokens
    .filter((one) => (!level || (levelOf(one) ?? level) === level) && (hidden || !one.hidden))
    .map((one): Box => ({ x: one._source.x, y: one._source.y, ...one.getSize() }));
  const steps = Array.from({ length: 2 * SEARCHED + 1 }, (_, at) => (at - SEARCHED) * space);
  const distance = (box: Box): number => Math.hypot(middleOf(box).x - centre.x, middleOf(box).y - centre.y);
  const isFree = (box: Box): boolean =>
    covers(picture, middleOf(box)) &&
    !taken.some((other) => overlap(box, other, space)) &&
    !walls.some((wall) => crosses(centre, middleOf(box), wall));
  function placesFor(token: TokenDocument): Box[] {
    const size = token.getSize();
    const corner = { x: centre.x - size.width / 2, y: centre.y - size.height / 2 };
    return steps
      .flatMap((dy) => steps.map((dx) => token.getSnappedPosition({ x: corner.x - dx, y: corner.y - dy })))
      .map(({ x, y }) => ({ x: Math.round(x), y: Math.round(y), ...size }))
      .sort((a, b) => distance(a) - distance(b));
  }
  const bySize = new Map<string, Box[]>();
  return newcomers.map((token) => {
    const size = `${token.width} ${token.height}`;
    const places = bySize.get(size) ?? placesFor(token);
    bySize.set(size, places);
    // In a room that is full, they stand on one another.
    const place = places.find(isFree) ?? (places[0] as Box);
    taken.push(place);
    return { x: place.x, y: place.y };
  });
}
