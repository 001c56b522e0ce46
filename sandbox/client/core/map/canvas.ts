import type { Data } from "../../../common/types.ts";
import { game, isV14 } from "../env.ts";
import { Hooks } from "../hooks.ts";
import { strict } from "../strict.ts";
import { gridOf, type Point } from "./grid.ts";
import { isBlocked } from "./sight.ts";
import { placing, redraw, stage } from "./stage.ts";
import { centres, removePlaceable } from "./token.ts";

/** On v14, the level that every scene has, and on which a token lands if it names none. */
export const FIRST_LEVEL = "defaultLevel0000";

/** Floats the text whoever may see the token: that is for the caller to judge. */
async function createScrollingText(origin: Point, text: string, style: Data = {}): Promise<void> {
  const token =
    centres.get(origin) ??
    canvas.tokens.placeables.find(({ center }: Data) => center.x === origin.x && center.y === origin.y);
  if (token) Hooks.callAll("table.scrollingText", token, text, style);
}

function pan({ x = stage.pivot.x, y = stage.pivot.y, scale = stage.scale.x }: Data = {}): void {
  Object.assign(stage, { pivot: { x, y }, scale: { x: scale, y: scale } });
  Hooks.callAll("canvasPan", canvas, { x, y, scale });
}

function middleOfView(): Point {
  const { x, y, width, height } = canvas.app.view.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
}

function clientCoordinatesFromCanvas({ x, y }: Point): Point {
  const [middle, { pivot, scale }] = [middleOfView(), stage];
  return { x: middle.x + (x - pivot.x) * scale.x, y: middle.y + (y - pivot.y) * scale.y };
}

function canvasCoordinatesFromClient({ x, y }: Point): Point {
  const [middle, { pivot, scale }] = [middleOfView(), stage];
  return { x: pivot.x + (x - middle.x) / scale.x, y: pivot.y + (y - middle.y) / scale.y };
}

export const canvas: Data = strict(
  {
    ready: false,
    scene: null,
    grid: null,
    dimensions: null,
    level: undefined,
    mousePosition: { x: 0, y: 0 },
    app: strict({ view: null }, "canvas.app"),
    interface: strict({ createScrollingText }, "canvas.interface"),
    stage,
    pan,
    animatePan: async (view: Data) => pan(view),
    clientCoordinatesFromCanvas,
    canvasCoordinatesFromClient,
  },
  "canvas",
);

/** Each of `CONFIG.Canvas.polygonBackends`. It knows only the walls of the scene in view. */
export function testCollision(from: Point, to: Point, { type, mode }: Data = {}): boolean {
  if (mode !== "any" || !["sight", "move"].includes(type)) {
    throw new Error(`testCollision takes the mode "any", and the type "sight" or "move".`);
  }
  return isBlocked(canvas.scene, from, to, type);
}

/** Everyone views the active scene, each on the level that they chose. */
export function drawCanvas(level?: string): void {
  const scene = game.scenes.active ?? null;
  Object.assign(canvas, { grid: scene && gridOf(scene.grid), dimensions: scene?.dimensions ?? null });
  if (scene === canvas.scene && !level) return;
  placing.now?.end("cancelled");
  canvas.scene?.tokens.forEach(removePlaceable);
  Object.assign(canvas, { scene, ready: !!scene });
  if (isV14()) canvas.level = scene && strict({ id: level ?? FIRST_LEVEL }, "canvas.level");
  if (!scene) return redraw();
  for (const template of scene.templates) template.object.refresh();
  for (const region of scene.regions) region._recount();
  stage.pivot = { x: canvas.dimensions.width / 2, y: canvas.dimensions.height / 2 };
  canvas.mousePosition = { ...stage.pivot };
  Hooks.callAll("canvasReady", canvas);
}
