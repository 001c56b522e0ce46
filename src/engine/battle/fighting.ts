/** What a game says about whole fights: for group attacks at the table, and for forecasts. */
import type { Action } from "#engine/action/action.ts";
import { poolOf, type Character } from "#engine/character.ts";
import type { Game } from "#engine/game.ts";
import type { Memory } from "#engine/memory.ts";
import type { Rule } from "#engine/powers/rule.ts";
import type { Asking } from "#engine/procedure.ts";
import type { Snapshot } from "#engine/snapshot.ts";

/** A plain attack that a character has, such as a weapon. */
export interface PlainAttack {
  id: string;
  name?: string;
  label?: TextKey;
}

/** Something that a fighter can do on its turn in a forecast. */
export interface Move {
  name?: string;
  label?: TextKey;
  /** "mend" heals its user alone; "help" and "hinder" last. */
  kind: "harm" | "heal" | "mend" | "help" | "hinder";
  mana: number;
  /** Roughly how much Saúde or PV it takes or gives. */
  worth: number;
  /** It reaches several. */
  wide?: boolean;
  /** It leaves the turn's main action free. */
  quick?: boolean;
  /** Plays it to its end. It throws if a rule objects. */
  play(world: Memory, who: string, targets: readonly string[], together: number): void;
}

export interface Fighting<C extends Character = Character, Settings = unknown> {
  attacks(character: C): PlainAttack[];
  /** The action that each of those is. */
  attack: Action<never, unknown, unknown, Snapshot<C, Settings>>;
}

/** How a forecast plays a game, which start-up does not load. `Supplies` is what the table fetches for a fighter. */
export interface Simulation<C extends Character = Character, Settings = unknown, Supplies = unknown> {
  initiative(snapshot: Snapshot<C, Settings>, who: string): Asking<{ total: number; ties: readonly number[] }>;
  /** A fighter's attacks and spells, weighed against one foe. Core adds its other powers. */
  moves(game: Game, snapshot: Snapshot<C, Settings>, who: string, foe: string, supplies: Supplies): Move[];
  /** Whether a power leaves the turn's main action free. */
  isQuick(rule: Rule): boolean;
  /** What a fighter does each turn besides a move, and the rolls that its fall calls for. */
  upkeep?(world: Memory<C, Settings>, who: string): void;
  afterFall(world: Memory<C, Settings>, who: string): void;
  /** Dead, or sure to die unless someone helps. */
  isDying(character: C): boolean;
}

export const isStanding = (character: Character): boolean => poolOf(character, "health").value > 0;

/** Highest first, by total and then by each of the ties. */
export function byInitiative(a: readonly number[], b: readonly number[]): number {
  const index = a.findIndex((value, at) => value !== (b[at] ?? value));
  return index < 0 ? 0 : (b[index] ?? 0) - (a[index] ?? 0);
}

export const SIDES = ["heroes", "foes"] as const;
export type Side = (typeof SIDES)[number];
