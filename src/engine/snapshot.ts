import type { Character } from "./character.ts";
import type { Clock, Point } from "./time.ts";

/** Something that a character has used up in this round, such as dodges. */
export interface Tally {
  who: string;
  name: string;
  count: number;
}

/** A running combat. */
export interface Fight {
  id: string;
  round: number;
  /** In turn order. */
  members: readonly string[];
  /** How many of them have had their turn in this round, or are having it. */
  reached: number;
  /** The place of whoever has the turn. */
  point?: Point;
  /** How far the tracker stands before the furthest round that it has shown. */
  roundsBack: number;
  /** The seconds by which the world clock is past this fight: other fights may have taken it further. */
  lag: number;
  /** This round's. */
  tallies: readonly Tally[];
}

/** All that a procedure may read. */
export interface Snapshot<C extends Character = Character, Settings = unknown> {
  /** Those involved, and the sources of their effects. Whoever is missing no longer exists. */
  characters: ReadonlyMap<string, C>;
  /** Of a character's several fights, the first counts. */
  fights: readonly Fight[];
  /** The world's. Ask `clockOf` for a character's. */
  clock: Clock;
  settings: Settings;
  /** From a host that knows sides and places, and asked only by a rule that counts allies: see allies.ts. */
  alliesOn?(who: string, foe: string, counts: (ally: Character) => boolean): Character[];
}

export const fightOf = ({ fights }: Pick<Snapshot, "fights">, who: string): Fight | undefined =>
  fights.find(({ members }) => members.includes(who));

/** For those in a fight, its own rounds pass the time, and another fight's do not. */
export function clockOf(snapshot: Pick<Snapshot, "fights" | "clock">, who: string): Clock {
  const { clock } = snapshot;
  const fight = fightOf(snapshot, who);
  if (!fight) return clock;
  // Spelt out, since this runs for every timer at every change, and a spread costs several times as much.
  const { now, world, turnSeconds, arrived } = clock;
  return { now: now - fight.lag, world, turnSeconds, arrived, point: fight.point, roundsBack: fight.roundsBack };
}

/** How many of something a character has used in this round. */
export function tallied(snapshot: Pick<Snapshot, "fights">, who: string, name: string): number {
  let count = 0;
  for (const one of fightOf(snapshot, who)?.tallies ?? []) if (one.who === who && one.name === name) count += one.count;
  return count;
}
