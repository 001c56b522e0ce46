/** The count of a turn's actions. It warns, and never blocks. 3D&T's action is a major one, and its movement a minor. */
import { set, type Change } from "./change.ts";
import { whole } from "./check.ts";
import { fightOf, type Snapshot } from "./snapshot.ts";

export const ACTION_KINDS = ["major", "minor", "free"] as const;
export type ActionKind = (typeof ACTION_KINDS)[number];

const COUNTED = ["major", "minor"] as const;
export type CountedKind = (typeof COUNTED)[number];

/** What has been taken in a turn, and what room it has. */
export interface TurnActions extends Record<CountedKind, number> {
  /** Each adds one of either kind. */
  extra?: number;
  /** The turn holds one action, of either kind. */
  halved?: boolean;
}

/**
 * A turn holds a major and a minor action, or two minor. Gives how many more of each kind would fit, and whether too
 * many were taken.
 */
export function countActions({ major, minor, extra = 0, halved }: TurnActions): {
  left: Record<CountedKind, number>;
  over: boolean;
} {
  const room = (halved ? 1 : 2) + whole("extra", extra) - whole("major", major) - whole("minor", minor);
  const majorRoom = Math.min(room, 1 + extra - major);
  return { left: { major: Math.max(0, majorRoom), minor: Math.max(0, room) }, over: majorRoom < 0 };
}

/** Starts the count afresh. */
export const newTurn = (actions: TurnActions): Change[] =>
  Object.values(actions).some(Boolean)
    ? [set("system.actions", Object.fromEntries(Object.keys(actions).map((kind) => [kind, 0])))]
    : [];

/** The changes that count an action. There are none for a free action, or outside a fight. */
export const takeAction = (snapshot: Pick<Snapshot, "fights">, who: string, kind: ActionKind): Change[] =>
  kind !== "free" && fightOf(snapshot, who) ? [{ op: "add", path: `system.actions.${kind}`, amount: 1, max: 99 }] : [];

/** The first kind of action that some changes take, and for which a turn has no room. */
export function kindOverspent(actions: TurnActions, changes: readonly Change[]): CountedKind | undefined {
  const taken = { ...actions };
  for (const change of changes) {
    const kind = COUNTED.find((one) => change.op === "add" && change.path === `system.actions.${one}`);
    if (!kind) continue;
    if (!countActions(taken).left[kind]) return kind;
    taken[kind]++;
  }
  return undefined;
}
