/** Putting new tokens on the viewed map. */
import type { Point } from "#engine/powers/area.ts";
import type { Data } from "#engine/system.ts";
import { isWalledOff } from "#host/foundry/sight.ts";
import { inform } from "#host/notices.ts";
import { t } from "#host/text.ts";
import { waitForUser } from "#host/work.ts";

interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** What v14 adds, which the League's types do not know. */
interface Placing {
  level?: { id: string };
  tokens?: { placeTokens?(list: object[], options: { create: boolean }): Promise<TokenDocument[]> };
}

/** In spaces: how far from the centre room is looked for. */
const SEARCHED = 15;

const middleOf = ({ x, y, width, height }: Box): { x: number; y: number } => ({ x: x + width / 2, y: y + height / 2 });

const covers = (box: Box, { x, y }: { x: number; y: number }): boolean =>
  x >= box.x && x < box.x + box.width && y >= box.y && y < box.y + box.height;

export const viewCentre = (): Point | undefined => (canvas?.ready ? canvas.stage?.pivot : undefined);

/** The corners of free, snapped places on the picture, nearest to a point or the view's centre, and on its side of any wall. */
function freePlaces(scene: Scene, token: TokenDocument, count: number, near?: Point): Point[] {
  const { sceneRect: picture } = scene.dimensions;
  const pivot = near ?? viewCentre();
  const centre = pivot && covers(picture, pivot) ? { x: pivot.x, y: pivot.y } : middleOf(picture);
  const size = token.getSize();
  const steps = Array.from({ length: 2 * SEARCHED + 1 }, (_, at) => at - SEARCHED);
  const places = steps
    .flatMap((row) => steps.map((column) => ({ row, column })))
    .sort((a, b) => Math.hypot(a.row, a.column) - Math.hypot(b.row, b.column))
    .map(({ row, column }): Box => {
      const corner = { x: centre.x + (column - 0.5) * size.width, y: centre.y + (row - 0.5) * size.height };
      const { x, y } = token.getSnappedPosition(corner);
      return { x: Math.round(x), y: Math.round(y), ...size };
    });
  const taken: Box[] = scene.tokens
    .filter(({ object }) => Boolean(object) || !canvas?.ready)
    .map((one) => ({ x: one.x, y: one.y, ...one.getSize() }));
  const isFree = (box: Box): boolean =>
    covers(picture, middleOf(box)) &&
    !taken.some((other) => covers(other, middleOf(box)) || covers(box, middleOf(other))) &&
    !(canvas?.ready && isWalledOff(centre, middleOf(box), "move"));
  return Array.from({ length: count }, () => {
    // In a room that is full, they stand on one another.
    const place = places.find(isFree) ?? (places[0] as Box);
    taken.push(place);
    return { x: place.x, y: place.y };
  });
}

interface Wanted {
  count: number;
  disposition: number;
  linked?: boolean;
  near?: Point;
  /** On v14 the narrator places each. */
  byHand: boolean;
}

/** Makes tokens of an actor. Those that the narrator does not place go near a point, or the view's centre. */
export async function placeTokens(scene: Scene, actor: Actor, wanted: Wanted): Promise<TokenDocument[]> {
  const { count, disposition, linked: actorLink = false, near, byHand } = wanted;
  if (!count) return [];
  // The casts: see `Placing`, and the League's types brand a disposition.
  const { level, tokens: layer } = (canvas?.ready ? canvas : {}) as Placing;
  const token = await actor.getTokenDocument({ actorLink, disposition: disposition as never }, { parent: scene });
  const dataAt = (place: Data = {}): object => ({ ...token.toObject(), ...(level && { level: level.id }), ...place });
  let placed: TokenDocument[] = [];
  if (byHand && layer?.placeTokens) {
    inform(t("Battle.Place", { name: actor.name, count }));
    const list = Array.from({ length: count }, () => dataAt());
    placed = await waitForUser(layer.placeTokens(list, { create: true }));
  }
  const rest = freePlaces(scene, token, count - placed.length, near).map((place) => dataAt({ ...place }));
  const made = rest.length ? await scene.createEmbeddedDocuments("Token", rest) : [];
  return [...placed, ...(made ?? [])];
}
