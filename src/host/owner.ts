/** Creatures that belong to a character: allies, mounts and the summoned. Both marks are flags on the creature. */
import { actorAt, flagOf } from "#host/foundry/documents.ts";

export function ownerUuid(creature: Actor): string | undefined {
  const uuid = flagOf(creature, "owner");
  return typeof uuid === "string" && uuid && uuid !== creature.uuid ? uuid : undefined;
}

export const ownerOf = (creature: Actor): Actor | null => actorAt(ownerUuid(creature));

/** What keeps a summoned creature in the world: an effect on whoever called it. */
export interface SummonMark {
  /** The creature's own id. A duplicate that someone makes to keep has another, and is an ordinary actor. */
  id: string;
  /** What it has in common with those just like it. */
  kind: string;
  by: string;
  effect: string;
}

export function summonMarkOf(creature: Actor): SummonMark | undefined {
  const mark = flagOf(creature, "summoned") as SummonMark | undefined;
  return mark?.id === creature.id ? mark : undefined;
}

/** Whether a summoned creature's power has ended, so that it is about to be taken away. */
export function isDismissed(creature: Actor): boolean {
  const mark = summonMarkOf(creature);
  return mark !== undefined && !actorAt(mark.by)?.effects.get(mark.effect)?.active;
}
