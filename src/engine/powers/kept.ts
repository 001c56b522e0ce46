import { hasStatus, type Effect } from "#engine/character.ts";
import type { Snapshot } from "#engine/snapshot.ts";

/**
 * Whether a power that someone keeps up has no effect left: each of its targets resisted, was rid of it, or is dead or
 * gone. It is asked when there is something to pay, and not in settle, so that a landing can be undone and made again.
 */
export function keepsNothing({ characters }: Snapshot, user: string, { flags: { keeps, key, zone } }: Effect): boolean {
  const isAffected = (who: string): boolean => {
    const target = characters.get(who);
    if (!target || hasStatus(target, "dead") || hasStatus(target, "defeated")) return false;
    return target.effects.some(({ flags: { source } }) => source?.who === user && source.key === key);
  };
  // A zone waits for whoever may come.
  return keeps !== undefined && !zone && !keeps.some(isAffected);
}
