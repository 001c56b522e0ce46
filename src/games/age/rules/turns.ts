import type { Change } from "#engine/change.ts";
import { fightOf, type Snapshot } from "#engine/snapshot.ts";
import { face, integer, whole } from "#engine/check.ts";
import type { Dice } from "./test.ts";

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
  const room = 2 + whole("extra", extra) - whole("major", major) - whole("minor", minor);
  const majorRoom = Math.min(room, 1 + extra - major);
  return { left: { major: Math.max(0, majorRoom), minor: Math.max(0, room) }, over: majorRoom < 0 };
}

/** K2: what settles equal totals, in order; the higher goes first. */
export function initiativeTies([, , stuntDie]: Dice, dexterity: number): number[] {
  return [face("stuntDie", stuntDie), integer("dexterity", dexterity)];
}

/** The changes that count an action. There are none for a free action, or outside a fight. */
export const takeAction = (snapshot: Snapshot, who: string, kind: ActionKind): Change[] =>
  kind !== "free" && fightOf(snapshot, who) ? [{ op: "add", path: `system.actions.${kind}`, amount: 1, max: 99 }] : [];
