import type { Data, Loose } from "../../../common/types.ts";
import { game } from "../env.ts";
import { Hooks } from "../hooks.ts";
import { strict } from "../strict.ts";

interface Point {
  x: number;
  y: number;
}

const placeables = new WeakMap<Data, Token>();
const controlled = new Set<Token>();

/** A token on the scene in view. Nothing is drawn: it has a position, and can be selected and targeted. */
export class Token {
  readonly document: Data;

  constructor(document: Data) {
    this.document = document;
  }

  get id(): string {
    return this.document.id;
  }

  get name(): string {
    return this.document.name;
  }

  get actor(): Loose {
    return this.document.actor;
  }

  get isOwner(): boolean {
    return this.document.isOwner;
  }

  get visible(): boolean {
    return !this.document.hidden || game.user.isGM;
  }

  get isVisible(): boolean {
    return this.visible;
  }

  get center(): Point {
    const { x, y, width, height, parent } = this.document;
    return { x: x + (width * parent.grid.size) / 2, y: y + (height * parent.grid.size) / 2 };
  }

  get controlled(): boolean {
    return controlled.has(this);
  }

  get isTargeted(): boolean {
    return game.user.targets.has(this);
  }

  hover = false;

  _onHoverIn(_event: Event, { hoverOutOthers = false } = {}): void {
    if (hoverOutOthers) for (const other of canvas.tokens.placeables) if (other.hover) other._onHoverOut();
    this.hover = true;
    Hooks.callAll("hoverToken", this, true);
  }

  _onHoverOut(): void {
    this.hover = false;
    Hooks.callAll("hoverToken", this, false);
  }

  setTarget(targeted = true, { releaseOthers = true } = {}): void {
    const { targets } = game.user;
    if (releaseOthers)
      for (const other of targets) if (other !== this) other.setTarget(false, { releaseOthers: false });
    if (targeted === this.isTargeted) return;
    targets[targeted ? "add" : "delete"](this);
    Hooks.callAll("targetToken", game.user, this, targeted);
  }

  control({ releaseOthers = true } = {}): boolean {
    if (!this.isOwner) return false;
    if (releaseOthers) for (const other of controlled) if (other !== this) other.release();
    if (!this.controlled) {
      controlled.add(this);
      Hooks.callAll("controlToken", this, true);
    }
    return true;
  }

  release(): boolean {
    if (controlled.delete(this)) Hooks.callAll("controlToken", this, false);
    return true;
  }
}

export function placeableOf(document: Data): Token {
  const token = placeables.get(document) ?? new Token(document);
  placeables.set(document, token);
  return token;
}

export function removePlaceable(document: Data): void {
  placeables.get(document)?.setTarget(false, { releaseOthers: false });
  placeables.get(document)?.release();
}

/** A square grid on which a diagonal step costs the same as a straight one. */
function squareGrid({ size, distance, units }: Data): Data {
  const measurePath = (points: Point[]): Data => {
    let spaces = 0;
    points.slice(1).forEach((to, index) => {
      const from = points[index] ?? to;
      const steps = (axis: keyof Point): number =>
        Math.abs(Math.floor(to[axis] / size) - Math.floor(from[axis] / size));
      spaces += Math.max(steps("x"), steps("y"));
    });
    return { distance: spaces * distance, spaces };
  };
  return strict({ size, distance, units, measurePath }, "canvas.grid");
}

const tokens = {
  get placeables(): Token[] {
    return canvas.scene?.tokens.map(placeableOf) ?? [];
  },
  get controlled(): Token[] {
    return [...controlled];
  },
  get: (id: string): Token | undefined => canvas.scene?.tokens.get(id)?.object,
  releaseAll: (): void => controlled.forEach((token) => token.release()),
};

export const canvas: Data = strict(
  { ready: false, scene: null, grid: null, tokens: strict(tokens, "canvas.tokens") },
  "canvas",
);

/** Everyone views the active scene. */
export function drawCanvas(): void {
  const scene = game.scenes.active ?? null;
  canvas.grid = scene && squareGrid(scene.grid);
  if (scene === canvas.scene) return;
  canvas.scene?.tokens.forEach(removePlaceable);
  Object.assign(canvas, { scene, ready: !!scene });
  if (scene) Hooks.callAll("canvasReady", canvas);
}
