import type { Data, Loose } from "../../../common/types.ts";
import { game } from "../env.ts";
import { Hooks } from "../hooks.ts";
import { canvas } from "./canvas.ts";
import { rectangle, type Point } from "./grid.ts";
import { isSeen } from "./sight.ts";

const placeables = new WeakMap<Data, Token>();
export const controlled = new Set<Token>();
/** Tokens may share a place, so text that floats from a centre is shown on the token that gave it. */
export const centres = new WeakMap<Point, Token>();

/** A token on the scene in view. */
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
    return isSeen(this.document);
  }

  get isVisible(): boolean {
    return this.visible;
  }

  get center(): Point {
    const { x, y } = this.document.getCenterPoint();
    const point = { x, y };
    centres.set(point, this);
    return point;
  }

  get bounds(): Data {
    return rectangle({ x: this.document.x, y: this.document.y, ...this.document.getSize() });
  }

  get w(): number {
    return this.bounds.width;
  }

  get h(): number {
    return this.bounds.height;
  }

  getSnappedPosition(position?: Point): Point {
    return this.document.getSnappedPosition(position);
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
