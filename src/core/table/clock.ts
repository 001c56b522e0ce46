/**
 * The world clock, for cards that take time. A card stores the moment at which it ends rather than a length, so a
 * command that runs twice moves the clock once. Only a GM can move it.
 */

/** Moves the clock forward to a moment. Gives whether it stands there now: not with no GM, nor if it is already past. */
export async function advanceClockTo(time: number): Promise<boolean> {
  const ahead = time - game.time.worldTime;
  if (!game.user.isGM || !(ahead >= 0)) return false;
  if (ahead) await game.time.advance(ahead);
  return true;
}

/** Puts the clock back from `to` to `from`, unless something has moved it since. Gives whether it did. */
export async function rewindClock(from: number, to: number): Promise<boolean> {
  if (!game.user.isGM || game.time.worldTime !== to || !(from < to)) return false;
  await game.time.advance(from - to);
  return true;
}
