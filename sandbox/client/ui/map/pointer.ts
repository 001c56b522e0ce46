import { host, isV14, type Bag } from "../../apps/host.ts";
import type { Point } from "../../core/map/grid.ts";
import { placing, redraw } from "../../core/map/stage.ts";

/** Whether the pointer is placing something, and so leaves tokens alone. */
export function isAiming(): boolean {
  const { canvas } = host;
  return (
    !!placing.now || canvas.activeLayer !== canvas.tokens || (!isV14() && canvas.templates.preview.children.length > 0)
  );
}

export const ARROWS: Record<string, Point> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

export const pointOf = (event: MouseEvent): Point =>
  host.canvas.canvasCoordinatesFromClient({ x: event.clientX, y: event.clientY });

/** Tells the stage of a move, a press or a release, under both of its names. Any button counts. */
function point(kind: "move" | "down" | "up", at: Point, { button = 0, shiftKey = false }: Bag = {}): void {
  const { canvas } = host;
  canvas.mousePosition = at;
  const getLocalPosition = (): Point => ({ ...at });
  const stop = (): void => {};
  const event = {
    button,
    shiftKey,
    getLocalPosition,
    data: { getLocalPosition },
    stopPropagation: stop,
    preventDefault: stop,
  };
  canvas.stage.emit(`pointer${kind}`, event);
  if (kind === "move" || button === 0) canvas.stage.emit(`mouse${kind}`, event);
  if (kind === "move") placing.now?.move(event);
  if (kind === "up" && button === 0) placing.now?.end("placed");
  if (isAiming()) redraw();
}

/** Keys stand in for the pointer, so that a package which knows only the pointer can be aimed without one. */
export function aimByKey({ key, code }: KeyboardEvent): boolean {
  const { app, grid, mousePosition: at } = host.canvas;
  const [arrow, deltaY] = [ARROWS[key], { KeyQ: -1, KeyE: 1 }[code]];
  if (arrow) point("move", { x: at.x + (arrow.x * grid.size) / 2, y: at.y + (arrow.y * grid.size) / 2 });
  else if (deltaY) app.view.dispatchEvent(new WheelEvent("wheel", { deltaY, shiftKey: true }));
  else if (key === "Enter") for (const kind of ["move", "down", "up"] as const) point(kind, at);
  else if (key === "Backspace") {
    point("down", at, { button: 2 });
    app.view.dispatchEvent(new MouseEvent("contextmenu", { button: 2 }));
  } else return false;
  return true;
}

/** Makes an element the canvas's view. */
export function listenToPointer(view: HTMLElement): void {
  const { canvas } = host;
  canvas.app.view = view;
  for (const kind of ["move", "down", "up"] as const) {
    view.addEventListener(`pointer${kind}`, (event) => {
      if (canvas.ready) point(kind, pointOf(event), event);
    });
  }
  view.addEventListener("contextmenu", (event) => {
    event.preventDefault();
    placing.now?.end("skipped");
  });
  const turn = ({ deltaY, shiftKey }: WheelEvent): void => {
    placing.now?.turn?.(Math.sign(deltaY) * (shiftKey ? 15 : 5));
    redraw();
  };
  view.addEventListener("wheel", turn, { passive: true });
}

/** Escape gives up what Foundry is placing, but not a system's own preview. Bindings rest on any control. */
export function onMapKey(event: KeyboardEvent): void {
  if (event.key === "Escape" && placing.now) {
    event.stopImmediatePropagation();
    return placing.now.end("cancelled");
  }
  const resting = (event.target as Element).closest?.("input, textarea, select, [contenteditable], button");
  if (!resting && !event.repeat && host.game.keybindings._press(event)) event.preventDefault();
}
