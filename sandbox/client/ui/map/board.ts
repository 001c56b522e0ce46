import { h, iconButton } from "../../apps/dom.ts";
import { host, t, type Bag, type Loose } from "../../apps/host.ts";
import type { Point } from "../../core/map/grid.ts";
import { placing } from "../../core/map/stage.ts";
import { writesTo } from "../panel.ts";
import { Camera } from "./camera.ts";
import { listenToGestures } from "./gestures.ts";
import { drawAreas, drawGround, drawHandles, lineThrough, placedAt, svg } from "./ground.ts";
import { TokenHud } from "./hud.ts";
import { isAiming, listenToPointer } from "./pointer.ts";
import { drawToken } from "./tokens.ts";

const FLOAT_MS = 2500;

const FOLLOWS = [
  ...writesTo("Scene", "Token", "Wall", "Region", "MeasuredTemplate", "Combat", "Combatant"),
  ...writesTo("Actor", "ActorDelta", "Item", "ActiveEffect"),
  ...["targetToken", "controlToken", "hoverToken", "canvasReady", "table.map"],
];

const cssColor = (color: number | string): string =>
  typeof color === "number" ? `#${color.toString(16).padStart(6, "0")}` : color;

/** Leaves alone what has not changed, since most writes change nothing on the map and painting it is slow. */
function show(layer: Element, nodes: Node[]): void {
  const { childNodes } = layer;
  if (nodes.length === childNodes.length && nodes.every((node, at) => node.isEqualNode(childNodes[at] ?? null))) return;
  const focused = layer.querySelector<HTMLElement>(":focus")?.dataset.key;
  layer.replaceChildren(...nodes);
  if (focused) layer.querySelector<HTMLElement>(`[data-key="${focused}"]`)?.focus({ preventScroll: true });
}

/** A token keeps its element, and with it the focus and the pointer. */
function showTokens(layer: HTMLElement, drawn: HTMLElement[]): void {
  const idOf = (element: Element): string | null => element.getAttribute("data-token-id");
  const old = new Map([...layer.children].map((element) => [idOf(element), element]));
  for (const fresh of drawn) {
    const element = old.get(idOf(fresh));
    old.delete(idOf(fresh));
    if (!element) layer.append(fresh);
    else if (!element.isEqualNode(fresh)) {
      for (const { name, value } of fresh.attributes) element.setAttribute(name, value);
      show(element, [...fresh.childNodes]);
    }
  }
  for (const element of old.values()) element.remove();
}

/** The map: what this user sees of the scene in view. */
export class Board {
  readonly hud = new TokenHud();
  /** The token being dragged, and where its corner is. */
  dragged: { token: Loose; to: Point } | null = null;
  /** The move that the ruler shows: the one being made, or else the last. */
  move: Bag | null = null;

  #ground = svg("g");
  #areas = svg("g");
  #trail = svg("g");
  #tokens = h("div");
  #handles = h("div", { class: "handles" });
  #labels = h("div", { class: "labels" });
  #floating = h("div", { class: "floating", "aria-hidden": "true" });
  #world = h(
    "div",
    { class: "world" },
    svg("svg", { "aria-hidden": "true" }, this.#ground, this.#areas, this.#trail),
    ...[this.#tokens, this.#handles, this.#labels, this.#floating],
  );

  readonly view = h("div", { id: "board", role: "group", tabindex: 0, "aria-label": t("Mapa", "Map") }, this.#world);
  readonly camera = new Camera(this.view, this.#world);
  readonly element = h(
    "section",
    { id: "map" },
    h(
      "div",
      { id: "map-tools" },
      h("section", { id: "scene-controls" }),
      iconButton("expand", t("Ver a cena toda", "See the whole scene"), () => this.camera.reset()),
    ),
    this.view,
    h("section", { id: "token-hud" }),
  );

  #stale = false;
  /** Where the focus was before aiming took it. */
  #beforeAiming: Element | null = null;

  async start(): Promise<void> {
    const { Hooks } = host;
    for (const hook of FOLLOWS) Hooks.on(hook, () => this.refresh());
    Hooks.on("updateToken", ({ object }: Loose, changes: Bag) => {
      if ("x" in changes || "y" in changes) this.move = object?._lastMove ?? null;
    });
    Hooks.on("controlToken", ({ document }: Loose, controlled: boolean) => {
      if (controlled) this.hud.chosen = document;
    });
    Hooks.on("table.scrollingText", ({ center }: Loose, text: string, { fill = 0xffffff }: Bag) => {
      const style = `${placedAt(center)}; color: ${cssColor(fill)}; animation-duration: ${FLOAT_MS}ms`;
      const number = this.#floating.appendChild(h("span", { "data-text": text, style }));
      setTimeout(() => number.remove(), FLOAT_MS);
    });
    listenToGestures(this);
    listenToPointer(this.view);
    await this.#draw();
  }

  refresh(): void {
    if (!this.#stale) setTimeout(() => this.#draw());
    this.#stale = true;
  }

  async #draw(): Promise<void> {
    const { ready, tokens } = host.canvas;
    this.#stale = false;
    this.#world.hidden = !ready;
    if (ready) {
      const seen: Loose[] = tokens.placeables.filter((token: Loose) => token.isVisible);
      const drawn = seen.map(({ document }) =>
        drawToken(document, this.dragged?.token === document ? this.dragged?.to : undefined),
      );
      if (placing.now?.preview.documentName === "Token") drawn.push(drawToken(placing.now.preview));
      showTokens(this.#tokens, drawn);
      show(this.#ground, drawGround());
      show(this.#areas, drawAreas());
      show(this.#handles, drawHandles());
      this.#drawRuler(seen.includes(this.move?.token) ? this.move : null);
      this.camera.frame(seen.map(({ bounds }) => bounds));
    }
    this.#followAiming();
    await this.hud.render({ force: true });
  }

  /** The length of a move, in the colours that the package's ruler gives it. */
  #drawRuler(move: Bag | null): void {
    const sight = isAiming() ? [h("span", { class: "sight", style: placedAt(host.canvas.mousePosition) })] : [];
    if (!move?.distance) {
      show(this.#trail, []);
      return show(this.#labels, sight);
    }
    const { from, to, distance, units, line, spaces } = move;
    const length = `${distance.toLocaleString(t("pt-BR", "en"), { maximumFractionDigits: 2 })} ${units}`;
    const middle = { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 };
    const style = `${placedAt(middle)}; --line: ${cssColor(line)}; --spaces: ${cssColor(spaces)}`;
    show(this.#trail, [svg("path", { class: "trail", d: lineThrough([from, to]), stroke: cssColor(line) })]);
    show(this.#labels, [h("span", { class: "ruler", style }, length), ...sight]);
  }

  #followAiming(): void {
    const aiming = isAiming();
    if (aiming === this.view.classList.contains("aiming")) return;
    this.view.classList.toggle("aiming", aiming);
    if (aiming) {
      this.#beforeAiming = document.activeElement;
      this.view.focus();
    } else if (document.activeElement === this.view && this.#beforeAiming instanceof HTMLElement) {
      this.#beforeAiming.focus();
    }
  }
}
