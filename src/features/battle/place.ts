/** Putting new tokens on the viewed map. */
import type { Point } from "#engine/powers/area.ts";
import type { Data } from "#engine/system.ts";
import { freePlaces } from "#host/foundry/room.ts";
import { inform } from "#host/notices.ts";
import { t } from "#host/text.ts";
import { waitForUser } from "#host/work.ts";

/** What v14 adds, which the League's types do not know. */
interface Placing {
  level?: { id: string };
  tokens?: { placeTokens?(list: object[], options: { create: boolean }): Promise<TokenDocument[]> };
}

export const viewCentre = (): Point | undefined => (canvas?.ready ? canvas.stage?.pivot : undefined);

interface Wanted {
  count: number;
  disposition: number;
  linked?: boolean;
  near?: Point;
  /** On v14 the narrator places each. */
  byHand: boolean;
  flags?: Data;
}

/** Makes tokens of an actor. Those that the narrator does not place go near a point, or the view's centre. */
export async function placeTokens(scene: Scene, actor: Actor, wanted: Wanted): Promise<TokenDocument[]> {
  const { count, disposition, linked: actorLink = false, near = viewCentre(), byHand, flags = {} } = wanted;
  if (!count) return [];
  // The casts: see `Placing`, and the League's types brand a disposition.
  const { level, tokens: layer } = (canvas?.ready ? canvas : {}) as Placing;
  const token = await actor.getTokenDocument(
    { actorLink, disposition: disposition as never, flags },
    { parent: scene },
  );
  const dataAt = (place: Data = {}): object => ({ ...token.toObject(), ...(level && { level: level.id }), ...place });
  let placed: TokenDocument[] = [];
  if (byHand && layer?.placeTokens) {
    inform(t("Battle.Place", { name: actor.name, count }));
    const list = Array.from({ length: count }, () => dataAt());
    placed = await waitForUser(layer.placeTokens(list, { create: true }));
  }
  const unplaced = Array<TokenDocument>(count - placed.length).fill(token);
  const rest = freePlaces(scene, unplaced, { near, level: level?.id }).map((place) => dataAt({ ...place }));
  const made = rest.length ? await scene.createEmbeddedDocuments("Token", rest) : [];
  return [...placed, ...(made ?? [])];
}
