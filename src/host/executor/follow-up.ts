/** What the table does once characters have changed: the cards of steps that have become pending, and the features' own. */
import type { Character } from "#engine/character.ts";
import type { Write } from "#engine/play.ts";
import type { Pending } from "#host/feature.ts";
import { actorAt } from "#host/foundry/documents.ts";
import { featuresFor } from "#host/ruleset.ts";
import { followerOf } from "./editable-card.ts";
import { store } from "./store.ts";

export const pendingOf = (character: Character, actor: Actor): Pending[] =>
  featuresFor(actor).flatMap((feature) => feature.pending?.(character, actor) ?? []);

/** The receipt or card with which the cards that a write leads to are voided. */
function causeOf({ id, receipts }: Write): string {
  const standing = receipts.findLast(({ undone }) => !undone);
  return standing?.cause ?? standing?.id ?? id;
}

/** A step that arises again gets a new card if an undo has left its last one of no use. */
async function postPending(write: Write, actor: Actor, pending: Pending): Promise<void> {
  const { key, kind, state, mode } = pending;
  const card = await followerOf(causeOf(write), write.after.id)(key, kind, { actor, state, mode });
  if (card.voided || card.entries.some(({ lapsed }) => lapsed))
    await postPending(write, actor, { ...pending, key: `${key}+` });
}

export async function followUp(writes: readonly Write[]): Promise<void> {
  for (const write of writes) {
    const { before, after } = write;
    const actor = actorAt(after.id);
    if (!actor) continue;
    const last = writes.findLast((one) => one.after.id === after.id) ?? write;
    const keysOf = (character: Character): string[] => pendingOf(character, actor).map(({ key }) => key);
    for (const pending of pendingOf(after, actor)) {
      if (!keysOf(before).includes(pending.key) && keysOf(last.after).includes(pending.key))
        await postPending(write, actor, pending);
    }
    for (const feature of featuresFor(actor))
      await feature.onChange?.({ ...write, actor }, followerOf(causeOf(write), `${after.id}.${write.id}`));
  }
}

/** Stores writes that no card stands behind, and follows them up. */
export const carryOut = async (writes: readonly Write[]): Promise<void> => followUp(await store(writes));
