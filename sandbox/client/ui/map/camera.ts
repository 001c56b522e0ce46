import { host, type Bag } from "../../apps/host.ts";

const MARGIN = 12;

/** Keeps the whole scene in view, until the user or a package pans. */
export class Camera {
  #world: HTMLElement;
  #room = { width: 0, height: 0 };
  #tokens: Bag[] = [];
  #panned = false;

  constructor(view: HTMLElement, world: HTMLElement) {
    this.#world = world;
    new ResizeObserver(([entry]) => {
      if (entry) this.#room = entry.contentRect;
      this.frame();
    }).observe(view);
    host.Hooks.on("canvasReady", () => this.reset());
    host.Hooks.on("canvasPan", () => {
      this.#panned = true;
      this.frame();
    });
  }

  reset(): void {
    this.#panned = false;
    this.frame();
  }

  /** By pixels of the screen. */
  slide(dx: number, dy: number): void {
    const { pivot, scale } = host.canvas.stage;
    host.canvas.pan({ x: pivot.x + dx / scale.x, y: pivot.y + dy / scale.y });
  }

  zoom(steps: number): void {
    host.canvas.pan({ scale: Math.min(2, Math.max(0.1, host.canvas.stage.scale.x * 1.15 ** steps)) });
  }

  /** `tokens` are rectangles to keep in view, even off the picture. */
  frame(tokens = this.#tokens): void {
    const { ready, stage, dimensions } = host.canvas;
    this.#tokens = tokens;
    if (ready && !this.#panned && this.#room.height > 2 * MARGIN) {
      const all: Bag[] = [dimensions.sceneRect, ...tokens];
      const fit = (axis: string, side: "width" | "height"): { middle: number; scale: number } => {
        const low = Math.min(...all.map((box) => box[axis]));
        const high = Math.max(...all.map((box) => box[axis] + box[side]));
        return { middle: (low + high) / 2, scale: (this.#room[side] - 2 * MARGIN) / (high - low) };
      };
      const [across, down] = [fit("x", "width"), fit("y", "height")];
      const scale = Math.min(across.scale, down.scale);
      Object.assign(stage, { pivot: { x: across.middle, y: down.middle }, scale: { x: scale, y: scale } });
    }
    this.#world.style.setProperty("--zoom", String(stage.scale.x));
    this.#world.style.transform = `scale(${stage.scale.x}) translate(${-stage.pivot.x}px, ${-stage.pivot.y}px)`;
  }
}
