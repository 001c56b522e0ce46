/** An area as each generation draws it: a MeasuredTemplate on v13, and a Region on v14. */
import { CONE_DEGREES, type Area, type Place } from "#engine/powers/area.ts";
import type { Data } from "#engine/system.ts";
import { measured, pixelsInMetre } from "./inside.ts";

const COLOUR = "#d9822b";

export const hasRegions = (): boolean => game.release.generation >= 14;

/** Its sizes are in the scene's units. */
export function templateOf(scene: Scene, area: Area, place: Place): Data {
  const { shape = "circle", metres, width = 0 } = measured(area, place);
  const units = (pixelsInMetre(scene) * scene.grid.distance) / scene.grid.size;
  const { x, y, direction, elevation } = place;
  const template = { t: shape, x, y, direction, elevation, distance: metres * units, fillColor: COLOUR };
  if (shape === "line") return { ...template, t: "ray", width: width * units };
  return shape === "cone" ? { ...template, angle: CONE_DEGREES } : template;
}

/** Its sizes are in pixels. */
export function regionOf(scene: Scene, area: Area, place: Place, name: string): Data {
  const { shape = "circle", metres, width = 0 } = measured(area, place);
  const [length, rotation] = [metres * pixelsInMetre(scene), place.direction];
  const sizes = {
    circle: { radius: length },
    cone: { radius: length, angle: CONE_DEGREES, rotation },
    line: { length, width: width * pixelsInMetre(scene), rotation },
  };
  const walled = place.level && { levels: [place.level], restriction: { enabled: true, type: "move" } };
  return { name, color: COLOUR, shapes: [{ type: shape, x: place.x, y: place.y, ...sizes[shape] }], ...walled };
}
