import { host, type Bag } from "../apps/host.ts";
import type { Point } from "../core/map/grid.ts";
import { placing, redraw } from "../core/map/stage.ts";

/** Whether the pointer is placing something, and so leaves tokens alone. */
export const isAiming = (): boolean => !!placing.now || host.canvas.activeLayer !== host.canvas.tokens;

/** Tells the stage of a move, a press or a release, under both of its names. Any button counts. */
export function point(kind: "move" | "down" | "up", at: Point, { button = 0, shiftKey = false }: Bag = {}): void {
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

/** Makes an element the canvas's view. */
export function listenToPointer(view: HTMLElement): void {
  const { canvas } = host;
  canvas.app.view = view;
  for (const kind of ["move", "down", "up"] as const) {
    view.addEventListener(`pointer${kind}`, (event) => {
      if (canvas.ready) point(kind, canvas.canvasCoordinatesFromClient({ x: event.clientX, y: event.clientY }), event);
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
