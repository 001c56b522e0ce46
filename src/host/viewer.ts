/** What a viewer may see is decided here, and whom they know of in subject.ts. Views ask these questions instead of asking about users. */
import { actorAt } from "#host/foundry/documents.ts";
import type { Mode } from "#host/foundry/visibility.ts";

/** A user, or null for an onlooker: a player who owns nothing, for whom whatever leaves the table is written. */
export type Viewer = User | null;

let onlooking = 0;

/** Whom things are being drawn for. */
export const viewer = (): Viewer => (onlooking ? null : game.user);

/** Runs `write` with an onlooker as the viewer. */
export function asOnlooker<T>(write: () => T): T {
  onlooking++;
  try {
    return write();
  } finally {
    onlooking--;
  }
}

const drawings = new Set<Promise<unknown>>();
let onlookerDrawing: Promise<unknown> | undefined;

/** Runs a drawing that awaits. This user's run side by side; an onlooker's runs alone, since it changes the viewer. */
export async function drawFor<T>(who: "user" | "onlooker", draw: () => Promise<T>): Promise<T> {
  const alone = who === "onlooker";
  while (onlookerDrawing || (alone && drawings.size)) await Promise.allSettled([...drawings]);
  if (alone) onlooking++;
  const drawing: Promise<T> = (async () => draw())().finally(() => {
    drawings.delete(drawing);
    if (!alone) return;
    onlooking--;
    onlookerDrawing = undefined;
  });
  drawings.add(drawing);
  if (alone) onlookerDrawing = drawing;
  return drawing;
}

/** Whether the viewer sees what the narrator keeps back, such as a hidden NA, and gets the narrator's controls. */
export const isNarrator = (who: Viewer = viewer()): boolean => Boolean(who?.isGM);

/** Whether the viewer is this user, such as a card's author. */
export const isViewer = (userId: string | null | undefined): boolean => Boolean(userId) && viewer()?.id === userId;

/** Whether the viewer speaks for an actor: its owners and the narrator do. */
export const controls = (uuid: string | undefined, who: Viewer = viewer()): boolean =>
  who !== null && (who.isGM || Boolean(actorAt(uuid)?.testUserPermission(who, "OWNER")));

/** Whether the viewer may see an actor's numbers. The party's are open; an NPC's need observer rights. */
export function seesNumbers(uuid: string | undefined, who: Viewer = viewer()): boolean {
  if (isNarrator(who)) return true;
  const actor = actorAt(uuid);
  return Boolean(actor && (actor.hasPlayerOwner || (who && actor.testUserPermission(who, "OBSERVER"))));
}

/** Whether every player may see an actor's numbers: for what is decided once for all, such as showing its dice. */
export const hasOpenNumbers = (uuid: string | undefined): boolean => seesNumbers(uuid, null);

/** Whether the viewer may see a roll that the user `by` made in a mode of its own, on a card that others read. */
export function seesRoll({ mode, by }: { mode: Mode; by: string }, who: Viewer = viewer()): boolean {
  return mode === "public" || (mode !== "self" && isNarrator(who)) || (mode !== "blind" && who?.id === by);
}

/** Whether a token that is in sight keeps its actor's name from the players. */
export function hidesName(actor: Actor, { displayName }: { displayName: number }): boolean {
  const { HOVER, ALWAYS } = CONST.TOKEN_DISPLAY_MODES;
  return !actor.hasPlayerOwner && displayName !== HOVER && displayName !== ALWAYS;
}
