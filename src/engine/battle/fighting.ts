/** What a game says about whole fights: for group attacks at the table, and for forecasts. */
import type { Action } from "#engine/action/action.ts";
import type { Character } from "#engine/character.ts";
import type { Game } from "#engine/game.ts";
import type { Memory } from "#engine/memory.ts";
import type { HeldRule, Rule } from "#engine/powers/rule.ts";
import type { Asking } from "#engine/procedure.ts";
import type { Snapshot } from "#engine/snapshot.ts";

/** A plain attack that a character has, such as a weapon. */
export interface PlainAttack {
  id: string;
  name?: string;
  label?: TextKey;
}

/** Something that a fighter can do on its turn in a forecast. What it is good for is found by playing it. */
export interface Move {
  name?: string;
  label?: TextKey;
  action: Action<unknown>;
  /** `together` is how many of its user's group go for the same target. */
  choices(targets: readonly string[], together: number): unknown;
  /** Whom it may be used on. */
  on: "self" | "foes" | "allies" | "anyone";
  /** How many it reaches; one unless given. */
  reach?: number;
  /** How many blows it strikes, where its odds are those of one. */
  blows?: number;
  /** It leaves the turn's main action free. */
  quick?: boolean;
  /** For a quick one that takes nothing of the turn. Of those with the same key, one is made in each turn. */
  free?: string;
  /** The kind of extra action that it may also be made with. */
  extra?: string;
  /** It can be made only once another move has been, in so many more turns. */
  preparation?: { move: Move; turnsLeft(self: Character): number };
  /** Its rule, if that has conditions. */
  asks?: Rule;
}

export interface Fighting<C extends Character = Character, Settings = unknown> {
  attacks(character: C): PlainAttack[];
  /** The action that each of those is. */
  attack: Action<never, unknown, unknown, Snapshot<C, Settings>>;
}

/** How a forecast plays a game, which start-up does not load. `Supplies` is what the table fetches for a fighter. */
export interface Simulation<C extends Character = Character, Settings = unknown, Supplies = unknown> {
  initiative(snapshot: Snapshot<C, Settings>, who: string): Asking<{ total: number; ties: readonly number[] }>;
  /** A fighter's attacks and spells, in each way that they can be made against some foes. Core adds its other powers. */
  moves(game: Game, snapshot: Snapshot<C, Settings>, who: string, foes: readonly string[], supplies: Supplies): Move[];
  /** Whether a power is among those, and not for core to play. */
  playsItself(held: HeldRule): boolean;
  /** Whether a power leaves the turn's main action free. */
  isQuick(rule: Rule): boolean;
  /** The types of item that are powers, and so are named if no rule of theirs can be played. */
  powerTypes: readonly string[];
  /** What a fighter does as its turn starts, such as getting up. Says whether that took the place of a quick move. */
  openTurn(world: Memory<C, Settings>, who: string): boolean;
  /** A fighter's further main moves in each turn: the `extra` that each must have, or "" for any. */
  extraMoves?(character: C): readonly string[];
  /** Makes the rolls that a fall calls for. */
  afterFall(world: Memory<C, Settings>, who: string): void;
  /** The keys of `system` that are kept for the sheet or for later, and that nothing in a fight reads. */
  unread: readonly string[];
  /** Dead, or sure to die unless someone helps. */
  isDying(character: C): boolean;
}

/** Highest first, by total and then by each of the ties. */
export function byInitiative(a: readonly number[], b: readonly number[]): number {
  const index = a.findIndex((value, at) => value !== (b[at] ?? value));
  return index < 0 ? 0 : (b[index] ?? 0) - (a[index] ?? 0);
}

export const SIDES = ["heroes", "foes"] as const;
export type Side = (typeof SIDES)[number];

export const otherSide = (side: Side): Side => (side === "heroes" ? "foes" : "heroes");
