import { closest } from "../../apps/dom.ts";
import { getDragEventData } from "../../apps/drag-drop.ts";
import { host, t, type Loose } from "../../apps/host.ts";
import { between, type Point } from "../../core/map/grid.ts";
import { measureMove } from "../../core/map/ruler.ts";
import { isBlocked } from "../../core/map/sight.ts";
import type { Board } from "./board.ts";
import { aimByKey, ARROWS, isAiming, pointOf } from "./pointer.ts";
import { openSheet, placeToken, toggleTarget } from "./tokens.ts";

/** In pixels of the screen: a press that moves less is a click. */
const WOBBLE = 4;

const tokenOf = (event: Event): Loose =>
  host.canvas.scene?.tokens.get(closest(event, "[data-token-id]")?.dataset.tokenId);

/** Walls stop a player's token, and not the narrator's. */
async function walk(token: Loose, to: Point): Promise<void> {
  if (host.game.user.isGM || !isBlocked(token.parent, token.getCenterPoint(), token.getCenterPoint(to), "move")) {
    await token.update(to);
  } else host.ui.notifications.warn(t("Há uma parede no caminho.", "A wall is in the way."));
}

/** Brings up a token's controls and selects it if it is this user's. With no token, lets go of all. */
function choose(board: Board, token: Loose, adding: boolean): void {
  if (!token) host.canvas.tokens.releaseAll();
  else if (adding && token.object.controlled) token.object.release();
  else token.object.control({ releaseOthers: !adding });
  board.move = null;
  board.hud.chosen = token;
  board.refresh();
}

/** A press of the main button clicks, drags a token of this user's, or slides the map. */
function press(board: Board, down: PointerEvent): void {
  const token = tokenOf(down);
  const [start, held] = [pointOf(down), new AbortController()];
  let [last, moved] = [down, false];
  const onMove = (event: PointerEvent): void => {
    moved ||= between(event, down) > WOBBLE;
    if (!moved) return;
    if (token?.isOwner) {
      const { x, y } = pointOf(event);
      const free = { x: Math.round(token.x + x - start.x), y: Math.round(token.y + y - start.y) };
      const to = event.shiftKey ? free : token.getSnappedPosition(free);
      board.dragged = { token, to };
      board.move = measureMove(token.object, host.canvas.grid, token.getCenterPoint(), token.getCenterPoint(to));
      board.refresh();
    } else board.camera.slide(last.x - event.x, last.y - event.y);
    last = event;
  };
  const onEnd = async (event: PointerEvent): Promise<void> => {
    held.abort();
    const released = event.type === "pointerup";
    if (released && !moved) return choose(board, token, event.shiftKey);
    board.move = null;
    try {
      if (released && board.dragged) await walk(token, board.dragged.to);
    } finally {
      board.dragged = null;
      board.refresh();
    }
  };
  window.addEventListener("pointermove", onMove, held);
  for (const end of ["pointerup", "pointercancel"] as const) window.addEventListener(end, onEnd, held);
}

/** Says whether the key was one of a token's. */
function tokenKey(board: Board, token: Loose, { key, code, shiftKey }: KeyboardEvent): boolean {
  const arrow = ARROWS[key];
  if (arrow && token.isOwner) {
    // Slightly off the straight line, so that a step between two hexagons picks one, and the opposite step undoes it.
    const { size } = host.canvas.grid;
    const lean = host.canvas.grid.isHexagonal ? 4 : 0;
    const [x, y] = [token.x + arrow.x * size + arrow.y * lean, token.y + arrow.y * size + arrow.x * lean];
    void walk(token, token.getSnappedPosition({ x, y }));
  } else if (key === " ") choose(board, token, shiftKey || token.object.controlled);
  else if (key === "Enter") {
    choose(board, token, false);
    void board.hud.render().then(() => board.hud.element.querySelector<HTMLElement>("button:enabled")?.focus());
  } else if (code === "KeyT" && !board.view.querySelector(".token:hover")) toggleTarget(token, !shiftKey);
  else return false;
  return true;
}

function viewKey({ camera }: Board, { key }: KeyboardEvent): boolean {
  const [arrow, steps] = [ARROWS[key], { "+": 1, "=": 1, "-": -1 }[key]];
  if (arrow) camera.slide(arrow.x * 60, arrow.y * 60);
  if (steps) camera.zoom(steps);
  return Boolean(arrow ?? steps);
}

async function drop(event: DragEvent): Promise<void> {
  event.preventDefault();
  const data = { ...getDragEventData(event), ...pointOf(event) } as Loose;
  if (!host.canvas.ready || !host.Hooks.call("dropCanvasData", host.canvas, data, event)) return;
  if (data.type !== "Actor" || !host.game.user.isGM) return;
  const actor = await host.fromUuid(data.uuid);
  await placeToken(actor.pack ? await host.CONFIG.Actor.documentClass.create(actor.toObject()) : actor, data);
}

/** What the pointer and the keyboard do on the map. */
export function listenToGestures(board: Board): void {
  const { view } = board;
  view.addEventListener("pointerdown", (event) => {
    if (isAiming() || closest(event, "button")) return;
    if (event.button === 0) press(board, event);
    else if (event.button === 2 && tokenOf(event)) toggleTarget(tokenOf(event));
  });
  view.addEventListener("dblclick", (event) => openSheet(tokenOf(event) ?? {}));
  view.addEventListener("wheel", ({ deltaY }) => isAiming() || board.camera.zoom(-Math.sign(deltaY)), {
    passive: true,
  });
  view.addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.altKey || event.metaKey || event.defaultPrevented) return;
    const token = tokenOf(event);
    const used = isAiming() ? aimByKey(event) : (token && tokenKey(board, token, event)) || viewKey(board, event);
    if (!used) return;
    event.preventDefault();
    event.stopPropagation();
  });
  view.addEventListener("dragover", (event) => event.preventDefault());
  view.addEventListener("drop", drop);
}
