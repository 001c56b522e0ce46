import type { Follow } from "./editable-card.ts";
import type { Embedded } from "../foundry/documents.ts";
import type { Data, Json } from "../system.ts";

/** Something to do to an actor. Paths start at the document, as in "system.health.value". */
export type Change =
  /** Adds to a number, stopping at `min` (0 unless given) and `max`. */
  | { op: "add"; path: string; amount: number; min?: number; max?: number }
  /** Sets a value on the actor, or on one of its items. */
  | { op: "set"; path: string; value: Json; item?: string }
  /** Turns a token status on or off; does nothing if it already is so. `data` is merged into the new effect. */
  | { op: "status"; id: string; active: boolean; data?: Data }
  | { op: "create"; name: Embedded; data: Data }
  | { op: "delete"; name: Embedded; id: string }
  /** Changes nothing, but tells reactions something about the others, such as that a blow is non-lethal. */
  | { op: "tag"; tag: string };

export interface Movement {
  op: "add";
  path: string;
  asked: number;
  /** The stored number, which may lie above a maximum that has since fallen. */
  stored: number | null;
  from: number;
  to: number;
  min: number;
  max: number;
}

/** Something that really changed, with what it takes to reverse it. */
export type Step =
  | Movement
  | { op: "set"; path: string; from: Json; to: Json; item?: string }
  | { op: "create" | "delete"; name: Embedded; id: string; data: Data };

/** Kept on the actor, and written together with the numbers that it changed. */
export interface Receipt {
  id: string;
  /** A token starts with its base actor's receipts, and a copy with the original's, so each names its actor. */
  actor: string;
  /** The user who asked for it. */
  by: string;
  /** A price of its card's action, undone only with the whole card. */
  cost: boolean;
  steps: Step[];
  tags: string[];
  undone: boolean;
  /** False until its items and effects, which need writes of their own, are all in place. */
  settled: boolean;
}

/** What is happening to an actor, as a reaction sees it. */
export interface Shift {
  actor: Actor;
  tags: string[];
  /** How the number at a path moves, if something asked it to. `from` may equal `to`. */
  moved(path: string): Pick<Movement, "from" | "to" | "asked"> | undefined;
}

/** A rule that follows from a change, whether a card made it or someone typed it into a pool. */
export interface Reaction {
  /** More changes, stored and undone with the first. Later reactions see what earlier ones added. */
  plan?(shift: Shift): Change[];
  /** Runs on the executor after the write, and again if that was cut off. `follow` posts a card only once. */
  after?(shift: Shift, follow: Follow): Promise<void>;
}
