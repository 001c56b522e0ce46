/** An attack that fades or changes away from its centre, on the map. */
import type { Place } from "#engine/powers/area.ts";
import { distanceBetween, tokenOf } from "#host/foundry/scene.ts";
import { isKnownUnit, toMetres } from "#host/foundry/units.ts";
import { originOf, pixelsInMetre, spacesOf } from "#features/map/inside.ts";

/** The metres from an area's centre to the nearest space of a target, counted as the area itself is; null off the map. */
export function metresFromCentre(place: Place | null, target: Actor): number | null {
  const scene = game.scenes.get(place?.scene ?? "");
  // The executor may be viewing another scene.
  const viewed = tokenOf(target);
  const token = viewed?.parent === scene ? viewed : scene?.tokens.find(({ actor }) => actor === target);
  if (!place || !scene || !token || !isKnownUnit(scene.grid.units)) return null;
  const origin = originOf(place);
  if (origin === token) return 0;
  const counted = distanceBetween(origin ?? null, token);
  if (counted !== null) return counted;
  const up = toMetres(token._source.elevation - place.elevation, scene.grid.units);
  const scale = pixelsInMetre(scene);
  return Math.min(...spacesOf(token).map(({ x, y }) => Math.hypot((x - place.x) / scale, (y - place.y) / scale, up)));
}
