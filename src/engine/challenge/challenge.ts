/** A race between two sides, or a task for one. It is its set-up and a list of attempts, so undoing is dropping the last. */
import type { Wait } from "#engine/action/action.ts";
import type { HazardGame } from "#engine/hazard/hazard.ts";
import type { Word } from "#engine/powers/rule.ts";
import type { Snapshot } from "#engine/snapshot.ts";

export interface Challenge {
  /** Whoever rolls picks one. Each is a word like a hazard's tests. */
  tests: Word[];
  goal: number;
  /** A task is lost at so many failures. */
  failures: number;
  /** A race goes to whoever is ahead after so many rounds. */
  rounds: number;
  /** The second side's head start. If it is negative, the first side has it. */
  lead: number;
}

/** What a challenge needs of a game. */
export interface ChallengeGame extends Pick<HazardGame, "game" | "test" | "verdictWithoutRoll"> {
  /** What a rolled test adds to its side's count. */
  gain(record: unknown, snapshot: Snapshot): number;
}

export interface Attempt {
  side: number;
  who: string;
  /** Its place among the challenge's tests. */
  test: number;
  /** The game's own, and null for one who could not roll. */
  record: unknown;
  gained: number;
}

export interface ChallengeRun {
  /** The heroes and, in a race, their rivals. */
  sides: string[][];
  /** Those whom the narrator has left out. */
  out: string[];
  attempts: Attempt[];
}

/** For the first side. */
export type Ending = "won" | "lost" | "drawn";

/** Where one side stands. */
export interface Score {
  count: number;
  made: number;
  failed: number;
}

export const isRace = ({ sides }: Pick<ChallengeRun, "sides">): boolean => sides.length > 1;

export function scoresOf({ lead }: Challenge, run: ChallengeRun): Score[] {
  const starts = isRace(run) ? [Math.max(0, -lead), Math.max(0, lead)] : [0];
  return starts.map((start, side) => {
    const own = run.attempts.filter((attempt) => attempt.side === side);
    const count = own.reduce((sum, { gained }) => sum + gained, start);
    return { count, made: own.length, failed: own.filter(({ gained }) => !gained).length };
  });
}

/** Null while it goes on. A race is judged only once both have rolled, so rolling first is no advantage. */
export function endingAt({ goal, failures, rounds }: Challenge, [ours, theirs]: readonly Score[]): Ending | null {
  if (!ours) return "lost";
  if (!theirs) {
    if (ours.count >= goal) return "won";
    return ours.failed >= failures ? "lost" : null;
  }
  if (!ours.made || ours.made !== theirs.made) return null;
  if (ours.made < rounds && Math.max(ours.count, theirs.count) < goal) return null;
  if (ours.count === theirs.count) return "drawn";
  return ours.count > theirs.count ? "won" : "lost";
}

/** A side's members in the order in which they will roll from now on. */
export function turnOrder({ sides, out, attempts }: ChallengeRun, side: number): string[] {
  const members = sides[side] ?? [];
  const next = members.indexOf(attempts.findLast((attempt) => attempt.side === side)?.who ?? "") + 1;
  return [...members.slice(next), ...members.slice(0, next)].filter((who) => !out.includes(who));
}

/** A side with nobody left in it gives up. */
export function endingOf(challenge: Challenge, run: ChallengeRun): Ending | null {
  const ending = endingAt(challenge, scoresOf(challenge, run));
  const empty = run.sides.findIndex((_members, side) => !turnOrder(run, side).length);
  if (ending || empty < 0) return ending;
  return empty ? "won" : "lost";
}

/** The sides that have yet to roll in this round. */
export function sidesDue(scores: readonly Score[]): number[] {
  const round = Math.min(...scores.map(({ made }) => made));
  return scores.flatMap(({ made }, side) => (made === round ? side : []));
}

/** Each attempt has a place of its own, so that a late click cannot answer for the next one. */
export const placeOf = (side: number, made: number): number => 2 * made + side;

export const sideAt = (place: number): number => place % 2;

/** Whose turn it is: one member of each side that has yet to roll in this round. */
export function turnsOf(challenge: Challenge, run: ChallengeRun): Wait[] {
  if (endingOf(challenge, run)) return [];
  const scores = scoresOf(challenge, run);
  return sidesDue(scores).map((side) => ({
    at: placeOf(side, scores[side]?.made ?? 0),
    who: turnOrder(run, side)[0] ?? "",
  }));
}
