/**
 * The world clock, for cards that take time. A card gives the moment at which it ends rather than a length, so a
 * command that runs twice moves the clock once. Only a GM can move it. `cause` is the card's id, or one of its own
 * that starts with it: what the time did to anyone is undone if the clock is put back.
 */
import { passTime } from "./events.ts";
import { carryOut } from "./follow-up.ts";
import { everyone } from "./snapshot.ts";
import { plan } from "./store.ts";

/** Moves the clock forward to a moment. Gives whether it stands there now: not with no GM, nor if it is already past. */
export async function advanceClockTo(time: number, cause: string): Promise<boolean> {
  const ahead = time - game.time.worldTime;
  if (!game.user.isGM || !(ahead >= 0)) return false;
  if (ahead) await game.time.advance(ahead);
  await passTime(cause);
  return true;
}

/** Whether the clock can be put back from `to` to `from`: nothing has moved it since. */
export const canRewind = (from: number, to: number): boolean =>
  game.user.isGM && game.time.worldTime === to && from < to;

/** Puts the clock back if it can, and gives whether it did. */
export async function rewindClock(from: number, to: number, cause: string): Promise<boolean> {
  if (!canRewind(from, to)) return false;
  await game.time.advance(from - to);
  await carryOut(plan(everyone(), (play) => play.undoCaused([cause]), { alone: true }));
  return true;
}
