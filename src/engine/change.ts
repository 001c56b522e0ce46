/** Changes say what is meant; steps say what it came to. An undo plays later changes again, so state the intent. */
import type { Data } from "./system.ts";
import {
  POOL_PATHS,
  type Character,
  type Effect,
  type EffectFlags,
  type PoolName,
  type Possession,
} from "./character.ts";

/** Foundry's names for what a character holds. */
export type Held = "Item" | "ActiveEffect";

export type Path = `system.${string}`;

interface Named {
  name?: string;
  label?: TextKey;
  img?: string;
}

export interface NewEffect extends Named {
  statuses?: string[];
  /** Amounts to add, by Active Effect key. */
  adds?: Record<string, number>;
  flags?: EffectFlags;
}

/** `system` must hold every value that a rule reads, since the host in memory fills in no defaults. */
export interface NewItem extends Named {
  type: string;
  system: Data;
  flags?: Data;
}

/** A value of the character's, of one of its items, or among the `flags.` of one of its items or effects. */
export interface Place {
  path: Path | `flags.${string}`;
  item?: string;
  effect?: string;
}

/** Something to do to a character. */
export type Change =
  /**
   * Adds to a number, stopping at `min` (0 unless given) and `max` (a pool's own unless given).
   * With `spends`, the item goes at 0.
   */
  | { op: "add"; path: Path; item?: string; amount: number; min?: number; max?: number; spends?: boolean }
  /** Give an object whole: Foundry merges it into the stored one. */
  | ({ op: "set"; value: unknown } & Place)
  /**
   * Turns a status on or off. Set again from the same source, it is renewed and does not stack. Turned off with a
   * source, only that source's goes.
   */
  | { op: "status"; id: string; active: boolean; effect?: NewEffect }
  | { op: "create"; name: "ActiveEffect"; data: NewEffect }
  | { op: "create"; name: "Item"; data: NewItem }
  | { op: "delete"; name: Held; id: string }
  /** Counts one use of a rule that has few: `per` rest, fight or day. */
  | { op: "use"; key: string; per: string }
  /** Changes nothing, but tells settle something about the others, such as that a blow is non-lethal. */
  | { op: "tag"; tag: string }
  /** What all the others rest on. If an undo takes it away, they lapse. */
  | ({ op: "require"; equals?: unknown; atLeast?: number; includes?: string } & Place)
  | { op: "require"; status: string };

export interface Movement {
  op: "add";
  path: Path;
  item?: string;
  asked: number;
  /** The stored number, which may lie above a maximum that has since fallen. */
  stored: number | null;
  from: number;
  to: number;
  min: number;
  max: number;
}

export type Setting = { op: "set"; from: unknown; to: unknown } & Place;

export type Passage =
  | { op: "create" | "delete"; name: "ActiveEffect"; id: string; data: Effect }
  | { op: "create" | "delete"; name: "Item"; id: string; data: Possession };

/** Something that really changed, with what it takes to reverse it. */
export type Step = Movement | Setting | Passage;

/** Kept on the character, and written together with the numbers that it changed. */
export interface Receipt {
  id: string;
  /** Its place in the character's history. */
  order: number;
  /** A token starts with its base actor's receipts, and a copy with the original's, so each names its character. */
  actor: string;
  /** The user who asked for it, and the time in the world. */
  by: string;
  at: number;
  /** The fight in which it was made, if any. */
  fight?: string;
  /** A price of its card's action, undone only with the whole card. */
  cost: boolean;
  /** It holds a roll that only the narrator may erase. */
  locked?: boolean;
  /** The receipt or card from which it followed by itself, and with which it is undone. */
  cause?: string;
  /** The card that started it all, if that is not its own. An action's receipts count as one among those kept. */
  action?: string;
  changes: Change[];
  steps: Step[];
  tags: string[];
  undone: boolean;
  /** An undo took away what it required. */
  lapsed?: boolean;
}

export const adjust = (pool: PoolName, amount: number): Change => ({ op: "add", path: POOL_PATHS[pool], amount });

/** More than any pool holds. */
const PLENTY = 1_000_000;

export const refill = (pool: PoolName): Change => adjust(pool, PLENTY);
export const drain = (pool: PoolName): Change => adjust(pool, -PLENTY);

export const set = (path: Path, value: unknown): Change => ({ op: "set", path, value });

export const setStatus = (id: string, active: boolean, effect?: NewEffect): Change => ({
  op: "status",
  id,
  active,
  ...(effect && { effect }),
});

export const addEffect = (data: NewEffect): Change => ({ op: "create", name: "ActiveEffect", data });
export const endEffect = ({ id }: Pick<Effect, "id">): Change => ({ op: "delete", name: "ActiveEffect", id });
export const addItem = (data: NewItem): Change => ({ op: "create", name: "Item", data });
export const removeItem = ({ id }: Pick<Possession, "id">): Change => ({ op: "delete", name: "Item", id });
export const tag = (name: string): Change => ({ op: "tag", tag: name });

/** What has just happened to a character, as settle sees it. */
export interface Update<C extends Character = Character> {
  /** The receipt's id, or another that is the same if this happens again. It can name what the update begins. */
  id: string;
  before: C;
  /** The steps that settle has not seen yet. An undo's hold no movements, since it deals no blow. */
  steps: readonly Step[];
  /** The changes' own, and the engine's: byHand, undo, fightStart, turnStart, turnEnd, fightEnd, rest. */
  tags: readonly string[];
}

/** How a pool moved, if something asked it to. `from` may equal `to`. */
export function moved(
  { steps }: Pick<Update, "steps">,
  pool: PoolName,
): Pick<Movement, "from" | "to" | "asked"> | undefined {
  let whole: Pick<Movement, "from" | "to" | "asked"> | undefined;
  for (const step of steps) {
    if (step.op === "add" && step.path === POOL_PATHS[pool] && !step.item)
      whole = { from: whole?.from ?? step.from, to: step.to, asked: (whole?.asked ?? 0) + step.asked };
  }
  return whole;
}

const passes =
  (op: Passage["op"]) =>
  ({ steps }: Pick<Update, "steps">, status: string): boolean =>
    steps.some((step) => step.op === op && step.name === "ActiveEffect" && step.data.statuses.includes(status));

export const gainedStatus = passes("create");
export const lostStatus = passes("delete");
