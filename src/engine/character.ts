/** A character as the engine sees it: plain data that is never changed in place. */
import type { Data } from "./system.ts";
import type { NumericChange } from "./terms.ts";
import type { Stamp, Timer } from "./time.ts";

/** Both games have a pool of life and one of magic, stored under the same names so that token bars suit either. */
export const POOLS = ["health", "mana"] as const;
export type PoolName = (typeof POOLS)[number];

export const POOL_PATHS = { health: "system.health.value", mana: "system.mana.value" } as const;

/** What keeps an effect going. It ends when that character is gone, or when either condition fails. */
export interface Source {
  who: string;
  /** The character must hold an effect with this `key`. */
  key?: string;
  /** The character must be able to act. */
  able?: boolean;
}

/** The item whose rule left an effect, and a digest of what that rule does. */
export interface Maker {
  item: string;
  does: string;
}

/** What we keep on an Active Effect, in its flags. A game may keep more. */
export interface EffectFlags extends Data {
  source?: Source | null;
  /** What other effects name as their source. */
  key?: string;
  timer?: Timer | null;
  /** It also ends as its bearer's next turn starts, with the fight, on damage, or on a rest. */
  until?: "turn" | "fight" | "damage" | "rest" | null;
  /** For what waits for its bearer's next turn: the last that had come when it began, as "<fight>.<round>". */
  turn?: string;
  /** Its timer runs only out of a fight. */
  idleInFight?: boolean;
  /** Rules that its bearer has while it lasts. */
  rules?: unknown[];
  /** The power that left it. A character holds one effect of each, the latest. */
  power?: string;
  maker?: Maker;
  /** It takes no earlier one's place. */
  stacks?: boolean;
  /** It also ends as its bearer is attacked, hit or not. */
  untilAttacked?: boolean;
  /** It ends as its bearer takes so much damage at once. */
  breaksAt?: number;
  /** On one that names any character: whom it was put on. A copy of that character can then tell it is not its own. */
  bearer?: string;
  /** For a spell, the PM chosen for it. */
  spell?: number;
  /** It also ends as its bearer attacks. */
  untilAttack?: boolean;
  /** It ends when its bearer casts a spell. */
  untilSpell?: boolean;
  /** Who used that power. */
  user?: string;
  /** On the user of a power that is kept up: its targets. */
  keeps?: string[];
  /** For one whose rules act each turn: up to when and which turn they have, and how many more times they will. */
  acted?: Stamp & { turn: string; left: number | null };
  /** The fight in which it was gained or, if it lasts until a fight ends, that its bearer has since entered. */
  encounter?: string;
  /** It goes by its own name, not by its status's. */
  named?: boolean;
}

interface Embedded {
  id: string;
  /** Blank until the table has translated `label`, or named the effect after its status. */
  name: string;
  label?: TextKey;
  img?: string;
  /** Whether its changes count. */
  active: boolean;
  changes: NumericChange[];
  /** The whole document, on one that was deleted, for bringing it back as it was. */
  stored?: Data;
}

export interface Effect extends Embedded {
  statuses: string[];
  flags: EffectFlags;
}

/** `changes` are those of its own Active Effects. */
export interface Possession<System = Data> extends Embedded {
  type: string;
  system: System;
  flags: Data;
}

/** What every character stores. A pool's null value means full. */
export interface Stored {
  health: { value: number | null; override: number | null };
  mana: { value: number | null; override: number | null };
  /** How much of a wound a fallen maximum hides: see maxima.ts. */
  hiddenWounds: Record<PoolName, number>;
  /** In the smallest coin. */
  money: number;
  /** The last rounds of a fight in which the character's turn started and ended. */
  turn: { fight: string; started: number; ended: number };
  /** What kinds of creature it is, as typed: "orc, goblinoide". */
  kinds: string;
  /** The keys of the switches that are on. */
  switches: string[];
  /** Standing orders for rules that have a price. */
  orders: { key: string; order: "ask" | "always" | "never" }[];
  /** The last rest: when it ended, how long it took, and the id of whatever gave it. */
  rested: Stamp & { seconds: number; by: string };
}

/** What is worked out from the stored data, items and effects. */
export interface Numbers {
  max: Record<PoolName, number>;
}

export interface Character<System extends Stored = Stored, N extends Numbers = Numbers> {
  /** At the table, the actor's UUID. */
  id: string;
  type: string;
  /** Its true name, which a player may not know: a `Phrase` names a character by `about`. */
  name: string;
  hero: boolean;
  /** A player speaks for it. */
  played: boolean;
  /** The character to whom it belongs, as an ally, a mount or a summoned creature. */
  owner?: string;
  /** As stored, before effects. */
  system: System;
  /** In the sheet's order. */
  items: readonly Possession[];
  effects: readonly Effect[];
  numbers: N;
  /** Whether it has any health, from a host that watches who reads how much. */
  standing?: boolean;
}

export function poolOf({ system, numbers }: Character, name: PoolName): { value: number; max: number } {
  const max = numbers.max[name];
  return { value: Math.min(system[name].value ?? max, max), max };
}

/** Ask this, and not `poolOf`, where only that matters: a forecast then keeps one answer for every amount of health. */
export const isStanding = (character: Character): boolean =>
  character.standing ?? poolOf(character, "health").value > 0;

export const effectsWith = ({ effects }: Pick<Character, "effects">, status: string): Effect[] =>
  effects.filter(({ active, statuses }) => active && statuses.includes(status));

export const hasStatus = ({ effects }: Pick<Character, "effects">, status: string): boolean =>
  effects.some(({ active, statuses }) => active && statuses.includes(status));

export const statusesOf = ({ effects }: Pick<Character, "effects">): string[] =>
  effects.flatMap(({ active, statuses }) => (active ? statuses : []));

/** Every numeric change acting on a character, in the order in which Foundry applies them. */
export const changesOn = ({ effects, items }: Pick<Character, "effects" | "items">): NumericChange[] =>
  [...effects, ...items]
    .flatMap(({ active, changes }) => (active ? changes : []))
    .sort((a, b) => a.priority - b.priority);
