/** Aiming with the pointer. A circle follows it, and a cone or a line turns towards it. Nothing is stored. */
import type { Area, Place, Point } from "#engine/powers/area.ts";
import type { Data } from "#engine/system.ts";
import { editSource } from "#host/foundry/documents.ts";
import { t } from "#host/text.ts";
import { directionTo, offTheWall } from "./inside.ts";
import { hasRegions, regionOf, templateOf } from "./shapes.ts";

function towards(area: Area, start: Place, { x, y }: Point): Place {
  if (area.shape) return { ...start, direction: directionTo(start, { x, y }) };
  const { token: _token, ...place } = start;
  return { ...place, x: Math.round(x), y: Math.round(y) };
}

/** What we use of v14's layer, which the League's types do not have. */
interface RegionLayer {
  placeRegion(
    data: Data,
    options: {
      create: false;
      allowRotation: false;
      onMove?(move: { shape: { updateSource(changes: Data): void }; position: Point }): boolean;
    },
  ): Promise<{ shapes: Point[] } | null>;
}

async function aimRegion(scene: Scene, area: Area, start: Place): Promise<Place | null> {
  let aimed: Place | undefined;
  const turn: Parameters<RegionLayer["placeRegion"]>[1]["onMove"] = ({ shape, position }) => {
    aimed = towards(area, start, position);
    shape.updateSource({ x: start.x, y: start.y, rotation: aimed.direction });
    return false;
  };
  const data = { ...regionOf(scene, area, start, t("Map.Area")), displayMeasurements: true };
  // The double cast: see `RegionLayer`.
  const layer = canvas?.regions as unknown as RegionLayer;
  const region = await layer.placeRegion(data, {
    create: false,
    allowRotation: false,
    ...(area.shape && { onMove: turn }),
  });
  const [shape] = region?.shapes ?? [];
  return shape ? (aimed ?? towards(area, start, shape)) : null;
}

/** Follows the pointer until a click, which gives true, or a right click or Escape. */
function followPointer(move: (point: Point, snaps: boolean) => void): Promise<boolean> {
  const { stage, app, templates } = canvas ?? {};
  if (!stage || !app || !templates) return Promise.resolve(false);
  // The cast: Foundry draws on a canvas element, which is more than PIXI's type for it says.
  const view = app.view as HTMLCanvasElement;
  const menu = view.oncontextmenu;
  return new Promise((resolve) => {
    const onMove = (event: PIXI.FederatedPointerEvent): void =>
      move(event.data.getLocalPosition(templates), !event.shiftKey);
    const onClick = (event: PIXI.FederatedPointerEvent): void => {
      onMove(event);
      end(true);
    };
    const onKey = (event: KeyboardEvent): void => {
      if (event.key !== "Escape") return;
      event.stopPropagation();
      end(false);
    };
    const leaving = Hooks.on("canvasTearDown", () => end(false));
    const end = (placed: boolean): void => {
      stage.off("mousemove", onMove);
      stage.off("mouseup", onClick);
      view.oncontextmenu = menu;
      window.removeEventListener("keydown", onKey, true);
      Hooks.off("canvasTearDown", leaving);
      resolve(placed);
    };
    stage.on("mousemove", onMove);
    stage.on("mouseup", onClick);
    view.oncontextmenu = () => end(false);
    window.addEventListener("keydown", onKey, true);
  });
}

async function aimTemplate(scene: Scene, area: Area, start: Place): Promise<Place | null> {
  const { templates: layer, activeLayer, tokens } = canvas ?? {};
  if (!layer) return null;
  const selected = [...(tokens?.controlled ?? [])];
  const { documentClass, objectClass } = CONFIG.MeasuredTemplate;
  // The casts: the data is worked out at run time, and the League's types take no parent for an unsaved template.
  const template = new documentClass(templateOf(scene, area, start) as never, { parent: scene as never });
  const preview = new objectClass(template);
  await preview.draw();
  layer.activate();
  layer.preview?.addChild(preview);
  let aimed = start;
  const placed = await followPointer((point, snaps) => {
    aimed = towards(area, start, snaps && !area.shape ? layer.getSnappedPoint(point) : point);
    editSource(template, templateOf(scene, area, aimed));
    preview.refresh();
  });
  layer.clearPreviewContainer();
  // The cast: only a layer that takes clicks can have been the active one.
  (activeLayer as foundry.canvas.layers.InteractionLayer | null)?.activate();
  // Changing layers let go of them, and a player sees through whoever is selected.
  for (const token of selected) token.control({ releaseOthers: false });
  return placed ? aimed : null;
}

/** Null if the user gives up. `start` is on the viewed scene. */
export async function aimArea(area: Area, start: Place): Promise<Place | null> {
  const scene = game.scenes.get(start.scene);
  if (!scene || !canvas?.ready || canvas.scene !== scene) return null;
  const aimed = await (hasRegions() ? aimRegion : aimTemplate)(scene, area, start);
  return aimed && offTheWall(scene, aimed, start);
}
