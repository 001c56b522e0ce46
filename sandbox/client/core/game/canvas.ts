import type { Data, Loose } from "../../../common/types.ts";
import { CONFIG, game } from "../env.ts";
import { Hooks } from "../hooks.ts";
import { strict } from "../strict.ts";
import { gridOf, type Point } from "./grid.ts";

const placeables = new WeakMap<Data, Token>();
const controlled = new Set<Token>();
/** Tokens may share a place, so text that floats from a centre is shown on the token that gave it. */
const centres = new WeakMap<Point, Token>();

/** A token on the scene in view. Nothing is drawn: it has a position, and can be selected and targeted. */
export class Token {
  readonly document: Data;
  /** What the ruler made of its last move. */
  _lastMove: Data | undefined;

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
    const invisible = this.actor?.statuses.has(CONFIG.specialStatusEffects.INVISIBLE) && !this.isOwner;
    return game.user.isGM || !(this.document.hidden || invisible);
  }

  get isVisible(): boolean {
    return this.visible;
  }

  get center(): Point {
    const { x, y, width, height, parent } = this.document;
    const point = { x: x + (width * parent.grid.size) / 2, y: y + (height * parent.grid.size) / 2 };
    centres.set(point, this);
    return point;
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

/** Floats the text whoever may see the token: that is for the caller to judge. */
async function createScrollingText(origin: Point, text: string, style: Data = {}): Promise<void> {
  const token =
    centres.get(origin) ?? tokens.placeables.find(({ center }) => center.x === origin.x && center.y === origin.y);
  if (token) Hooks.callAll("table.scrollingText", token, text, style);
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
  {
    ready: false,
    scene: null,
    grid: null,
    tokens: strict(tokens, "canvas.tokens"),
    interface: strict({ createScrollingText }, "canvas.interface"),
  },
  "canvas",
);

/** Everyone views the active scene. */
export function drawCanvas(): void {
  const scene = game.scenes.active ?? null;
  canvas.grid = scene && gridOf(scene.grid);
  if (scene === canvas.scene) return;
  canvas.scene?.tokens.forEach(removePlaceable);
  Object.assign(canvas, { scene, ready: !!scene });
  if (scene) Hooks.callAll("canvasReady", canvas);
}
