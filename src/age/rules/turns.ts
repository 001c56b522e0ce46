import { face, whole } from "./check.ts";

/** K1: the length of a round. */
export const ROUND_SECONDS = 15;

export const ACTION_KINDS = ["major", "minor", "free"] as const;
export type ActionKind = (typeof ACTION_KINDS)[number];

/** K1, M1, M5: what each action takes. A spell may say otherwise. */
export const ACTIONS = {
  attack: "major",
  defend: "major",
  aim: "major",
  cast: "major",
  activate: "minor",
  interact: "minor",
  maintain: "minor",
  move: "minor",
} as const;

/**
 * K1: a turn holds a major and a minor action, or two minor, and each `extra` from a stunt adds one of either kind.
 * Gives how many more of each kind would fit, and whether too many were taken.
 */
export function countActions({ major, minor, extra = 0 }: { major: number; minor: number; extra?: number }): {
  left: { major: number; minor: number };
  over: boolean;
} {
  const room = 2 + whole("extra", extra, 0) - whole("major", major, 0) - whole("minor", minor, 0);
  const majorRoom = Math.min(room, 1 + extra - major);
  return { left: { major: Math.max(0, majorRoom), minor: Math.max(0, room) }, over: majorRoom < 0 };
}

export interface InitiativeRoll {
  total: number;
  stuntDie: number;
  dexterity: number;
}

/** K2: one number for a tracker, with the tie-breakers as decimals: 14 with a stunt die of 5 and DES 3 is 14.503. */
export function initiativeValue({ total, stuntDie, dexterity }: InitiativeRoll): number {
  const tieBreak = 100 * face("stuntDie", stuntDie) + Math.max(0, Math.min(whole("dexterity", dexterity), 99));
  return (1000 * whole("total", total) + tieBreak) / 1000;
}

/** K2: who acts first. Full ties keep the order given. */
export function initiativeOrder<R extends InitiativeRoll>(rolls: readonly R[]): R[] {
  return rolls.toSorted((a, b) => initiativeValue(b) - initiativeValue(a));
}

/** A point in a combat; `turn` is a place in the order. */
export interface Moment {
  round: number;
  turn: number;
}

/** K6, M5: whether whoever acts at `ownTurn` has begun a turn after `since`: Defender ends, and Manter is due. */
export function nextTurnBegun({ since, now, ownTurn }: { since: Moment; now: Moment; ownTurn: number }): boolean {
  const round = since.turn < ownTurn ? since.round : since.round + 1;
  return now.round > round || (now.round === round && now.turn >= ownTurn);
}
