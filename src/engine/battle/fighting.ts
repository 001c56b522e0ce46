/** What a game says about whole fights: for group attacks at the table, and for forecasts. */
import { poolOf, type Character } from "#engine/character.ts";
import type { Game } from "#engine/game.ts";
import type { Memory } from "#engine/memory.ts";
import type { Rule } from "#engine/powers/rule.ts";
import type { Asking, Procedure, Application } from "#engine/procedure.ts";
import type { Snapshot } from "#engine/snapshot.ts";

/** A plain attack that a character has, such as a weapon. */
export interface PlainAttack {
  id: string;
  name?: string;
  label?: TextKey;
}

/** One attack on one target, with nothing left for its maker to choose. */
export interface AttackOrder {
  who: string;
  attack: string;
  target: string;
  /** How many attack that target together. */
  together: number;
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

/** `Record` is a rolled attack, as the game's own card stores it. `Supplies` is what the table fetches for its maker, such as stunts. */
export interface Fighting<C extends Character = Character, Settings = unknown, Record = unknown, Supplies = unknown> {
  initiative(snapshot: Snapshot<C, Settings>, who: string): Asking<{ total: number; ties: readonly number[] }>;
  attacks(character: C): PlainAttack[];
  /** Rolls an attack, and every answer that a standing order gives. Its changes are its price. */
  strike(snapshot: Snapshot<C, Settings>, order: AttackOrder, supplies: Supplies): Procedure<Record>;
  /** Whether its target has yet to answer. */
  waits(record: Record): boolean;
  /** `choice` is "dodge", "none", or the key of a reaction. */
  answer(snapshot: Snapshot<C, Settings>, record: Record, choice: string): Procedure<Record>;
  /** What it does, once nobody is waited for. */
  landing(snapshot: Snapshot<C, Settings>, who: string, record: Record): Application[];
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
