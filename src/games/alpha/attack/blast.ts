/** An attack that fades or changes away from its centre, on the map. */
import type { Place } from "#engine/powers/area.ts";
import { distanceBetween, tokenOf } from "#host/foundry/scene.ts";
import { isKnownUnit, toMetres } from "#host/foundry/units.ts";
import { originOf, pixelsInMetre, spacesOf } from "#features/map/inside.ts";

/** The metres from an area's centre to the nearest space of a target, counted as the area itself is; null off the map. */
export function metresFromCentre(place: Place | null, target: Actor): number | null {
  const token = tokenOf(target);
  const scene = token?.parent;
  if (!place || !token || scene?.id !== place.scene || !isKnownUnit(scene.grid.units)) return null;
  const origin = originOf(place);
  if (origin) return origin === token ? 0 : distanceBetween(origin, token);
  const up = toMetres(token._source.elevation - place.elevation, scene.grid.units);
  const scale = pixelsInMetre(scene);
  return Math.min(...spacesOf(token).map(({ x, y }) => Math.hypot((x - place.x) / scale, (y - place.y) / scale, up)));
}
