/** What the table does once characters have changed: the cards of steps that have become pending, and the features' own. */
import type { Receipt, Step } from "#engine/change.ts";
import type { Character } from "#engine/character.ts";
import type { Write } from "#engine/play.ts";
import { blowOf } from "#engine/powers/due.ts";
import { triggeredBy } from "#engine/powers/triggers.ts";
import { beforeStep, stepsBetween } from "#engine/steps.ts";
import { SYSTEM_ID, type Data } from "#engine/system.ts";
import type { Pending } from "#host/feature.ts";
import { actorAt, flagOf, write as update } from "#host/foundry/documents.ts";
import { featuresFor, rulesetOf } from "#host/ruleset.ts";
import { followerOf } from "./editable-card.ts";
import { readCharacter, snapshotOf } from "./snapshot.ts";
import { isEmbedded, placeEmbedded, planned, store } from "./store.ts";

export const pendingOf = (character: Character, actor: Actor): Pending[] =>
  featuresFor(actor).flatMap((feature) => feature.pending?.(character, actor) ?? []);

/** The receipt or card with which the cards that a write leads to are voided. */
export function causeOf({ id, receipts }: Write): string {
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

/** What is known of a write once it is stored. */
type Made = Pick<Write, "id" | "steps" | "tags" | "receipts">;

/** Some writes that were made earlier, oldest first, as far as the actor's present state tells them. */
export function writesAgain(actor: Actor, made: readonly Made[]): Write[] {
  const rules = rulesetOf(actor)?.game;
  if (!rules) return [];
  let before = readCharacter(rules, actor);
  const writes = made.toReversed().map(({ id, steps, tags, receipts }) => {
    const after = before;
    before = steps.reduceRight(beforeStep, after);
    return { id, steps, tags, receipts, before, after };
  });
  return writes.reverse();
}

export const madeBy = (receipt: Receipt): Made => ({ ...receipt, receipts: [receipt] });

/**
 * A write that no card stands behind, and that leads to more, is noted on the actor along with its numbers, until all
 * of that is done. A token starts with its base actor's flags, so each note names its actor.
 */
type Note = Made & { actor: string; embedded: Step[] };

const notesOn = (actor: Actor): Note[] =>
  (JSON.parse(String(flagOf(actor, "unfollowed") || "[]")) as Note[]).filter((note) => note.actor === actor.uuid);

const noting = (notes: readonly Note[]): Data => ({
  [`flags.${SYSTEM_ID}.unfollowed`]: notes.length ? JSON.stringify(notes) : "",
});

/** Most turns and ticks of the clock lead to nothing, and they stay at one write. */
function leadsToMore(actor: Actor, write: Write): boolean {
  const rules = rulesetOf(actor)?.game;
  if (!rules) return false;
  const { before, after, steps } = write;
  const known = pendingOf(before, actor).map(({ key }) => key);
  if (steps.some(isEmbedded) || pendingOf(after, actor).some(({ key }) => !known.includes(key))) return true;
  const snapshot = snapshotOf(rules, [actor, blowOf(write)?.by]);
  const characters = new Map(snapshot.characters).set(after.id, after);
  return Boolean(triggeredBy(rules, { ...snapshot, characters }, write));
}

function noteOf(actor: Actor, write: Write): Data | undefined {
  if (!leadsToMore(actor, write)) return undefined;
  const { id, before, edited, after, steps, typed = [], tags, receipts } = write;
  // A receipt lists its own items and effects until they are made.
  const embedded = receipts.length ? [] : stepsBetween(edited ?? before, after).filter(isEmbedded);
  const causes = receipts.map((receipt) => ({ ...receipt, changes: [], steps: [] }));
  const note = { id, actor: actor.uuid, steps: [...typed, ...steps], tags, receipts: causes, embedded };
  return noting([...notesOn(actor), note]);
}

async function clearNotes(uuid: string, done: readonly Pick<Made, "id">[]): Promise<void> {
  const actor = actorAt(uuid);
  const notes = actor ? notesOn(actor) : [];
  const left = notes.filter((note) => !done.some(({ id }) => id === note.id));
  if (!actor || left.length === notes.length) return;
  await update(actor, noting(left), planned()).catch((error: unknown) => {
    if (actorAt(uuid)) throw error;
  });
}

/** Stores writes that no card's ledger stands behind, and follows them up. `meanwhile` comes between the two. */
export async function carryOut(writes: readonly Write[], meanwhile?: (made: Write[]) => Promise<void>): Promise<void> {
  const made = await store(writes, noteOf);
  await meanwhile?.(made);
  await followUp(made);
  await Promise.all([...new Set(made.map(({ after }) => after.id))].map((uuid) => clearNotes(uuid, made)));
}

/** Finishes what `carryOut` was cut off from doing for an actor. */
export async function finishCarryingOut(actor: Actor): Promise<void> {
  const notes = notesOn(actor);
  if (!notes.length) return;
  // Each write's items and effects are made before the next write.
  await placeEmbedded(actor, notes.at(-1)?.embedded ?? []);
  await followUp(writesAgain(actor, notes));
  await clearNotes(actor.uuid, notes);
}
