/** From the engine's writes to documents. */
import { alwaysDrawn, statusData } from "#host/conditions.ts";
import type { Passage, Step } from "#engine/change.ts";
import type { Character } from "#engine/character.ts";
import { Play, type Write } from "#engine/play.ts";
import { stepsBetween } from "#engine/steps.ts";
import { actorAt, createEmbedded, embeddedIn, write } from "#host/foundry/documents.ts";
import { adding } from "#host/foundry/effects.ts";
import { rulesetOf, rulesets } from "#host/ruleset.ts";
import { SYSTEM_ID, type Data } from "#engine/system.ts";
import { t } from "#host/text.ts";
import { findReceipt, receiptsOf, storing, type StoredReceipt } from "./receipts.ts";
import { dependents, snapshotOf } from "./snapshot.ts";

/** Marks a write as the engine's, so that it is not taken for one made by hand. */
export const planned = (): Data => ({ [SYSTEM_ID]: { planned: true } });

export const isEmbedded = (step: Step): boolean =>
  !("path" in step) || (step.op === "set" && Boolean(step.item ?? step.effect));

/** An item or effect as Foundry stores it. */
export function documentData(step: Passage): Data {
  const { id, name, label, img, changes, flags, stored } = step.data;
  const look = { ...((name || label) && { name: name || t(label as TextKey) }), ...(img && { img }) };
  const marks = { flags: { ...(stored?.flags as object), [SYSTEM_ID]: flags }, _id: id };
  if (step.name === "Item")
    return structuredClone({ ...stored, ...look, type: step.data.type, system: step.data.system, ...marks });
  if (stored) return structuredClone({ ...stored, ...marks });
  const { statuses } = step.data;
  const amounts = Object.fromEntries(changes.map(({ key, value }) => [key, value]));
  const own = { ...(statuses[0] && statusData(statuses[0])), statuses, ...(changes.length > 0 && adding(amounts)) };
  const icon = flags.power && !flags.keeps ? alwaysDrawn() : {};
  return structuredClone({ ...own, ...icon, ...look, ...marks });
}

/** A document that is about to go is kept whole, so that an undo can bring it back. */
function withDeleted(actor: Actor, step: Step): Step {
  const stored = step.op === "delete" && embeddedIn(actor, step.name, step.id)?.toObject();
  return stored ? ({ ...step, data: { ...step.data, stored } } as Step) : step;
}

/** Makes the steps of items and effects. Safe to repeat. */
export async function placeEmbedded(actor: Actor, steps: readonly Step[], options = planned): Promise<void> {
  const edits = new Map<Item | ActiveEffect, Data>();
  for (const step of steps) {
    const document =
      step.op === "set" && (step.item ? actor.items.get(step.item) : actor.effects.get(step.effect ?? ""));
    if (document)
      edits.set(document, { ...edits.get(document), [step.path.replace(/^flags/, `flags.${SYSTEM_ID}`)]: step.to });
  }
  for (const [document, data] of edits) await write(document, data, options());
  for (const name of ["ActiveEffect", "Item"] as const) {
    const due = (op: Passage["op"]): Passage[] =>
      steps.filter(
        (step): step is Passage =>
          step.op === op && step.name === name && !embeddedIn(actor, name, step.id) === (op === "create"),
      );
    const [come, gone] = [due("create").map(documentData), due("delete").map(({ id }) => id)];
    if (come.length) await createEmbedded(actor, name, come, { ...options(), keepId: true });
    if (gone.length) await actor.deleteEmbeddedDocuments(name, gone, options());
  }
}

/** Finishes a receipt whose items and effects are not all in place. */
export async function finish(actor: Actor, { unfinished, ...receipt }: StoredReceipt): Promise<void> {
  if (!unfinished) return;
  await placeEmbedded(actor, unfinished);
  await write(actor, storing(actor, [receipt]), planned());
}

/** Takes an actor from one state to another: its numbers and receipts in one write, then its items and effects. */
export async function storeOne(
  actor: Actor,
  { before, edited, after, receipts: given }: Pick<Write, "before" | "edited" | "after" | "receipts">,
  options: () => Data = planned,
  /** Flags to store with the numbers. */
  marks?: Data,
): Promise<void> {
  const steps = stepsBetween(edited ?? before, after);
  const embedded = steps.filter(isEmbedded);
  const values = Object.fromEntries(
    steps.flatMap((step) => (step.op === "set" && !isEmbedded(step) ? [[step.path, step.to]] : [])),
  );
  const receipts = given.map((receipt, index): StoredReceipt => ({
    ...receipt,
    steps: receipt.steps.map((step) => withDeleted(actor, step)),
    unfinished: !index && embedded.length ? embedded : undefined,
  }));
  const [receipt] = receipts;
  if (receipt || marks || steps.length > embedded.length)
    await write(actor, structuredClone({ ...values, ...(receipt && storing(actor, receipts)), ...marks }), options());
  if (!receipt) return placeEmbedded(actor, embedded, options);
  // An invalid update may resolve without writing.
  if (findReceipt(actor, receipt.id)?.undone !== receipt.undone) throw new Error(`${actor.uuid} was not updated`);
  await finish(actor, receipt);
}

/**
 * Stores writes, each actor's in order and different actors side by side. Gives those that were made: an actor may
 * be deleted meanwhile or, with no narrator online, be another player's, to be settled when a narrator comes.
 */
export async function store(
  writes: readonly Write[],
  marksFor?: (actor: Actor, write: Write) => Data | undefined,
): Promise<Write[]> {
  const made = new Set<Write>();
  const storeFor = async (uuid: string): Promise<void> => {
    try {
      for (const one of writes) {
        const actor = one.after.id === uuid ? actorAt(uuid) : null;
        if (actor?.isOwner) made.add(await storeOne(actor, one, planned, marksFor?.(actor, one)).then(() => one));
      }
    } catch (error) {
      if (actorAt(uuid)) throw error;
    }
  };
  const uuids = [...new Set(writes.map(({ after }) => after.id))];
  const ofWorld = new Map(uuids.filter((uuid) => uuid.startsWith("Actor.")).map((uuid) => [uuid, storeFor(uuid)]));
  // An unlinked token waits for its base actor, which may be deleting an effect or an item that they share.
  const afterBase = (uuid: string): Promise<void> => {
    const base = ofWorld.get(`Actor.${actorAt(uuid)?.id}`);
    return base ? base.then(() => storeFor(uuid)) : storeFor(uuid);
  };
  const jobs = uuids.map((uuid) => ofWorld.get(uuid) ?? afterBase(uuid));
  // No write may still be on its way when the next task starts.
  const failed = (await Promise.allSettled(jobs)).find((result) => result.status === "rejected");
  if (failed) throw failed.reason;
  return writes.filter((one) => made.has(one));
}

/** Works out, without writing, what something does to some actors and to those whose effects depend on them. */
export function plan(
  actors: readonly Actor[],
  act: (play: Play<Character>) => void,
  options?: Parameters<typeof snapshotOf>[2] & { alone?: boolean },
): Write[] {
  const involved = options?.alone ? actors : [...actors, ...dependents()];
  return rulesets.flatMap((ruleset) => {
    if (!actors.some((actor) => rulesetOf(actor) === ruleset)) return [];
    const snapshot = snapshotOf(ruleset.game, involved, options);
    const play = new Play(ruleset.game, snapshot, (who) => receiptsOf(actorAt(who) as Actor));
    act(play);
    return play.writes;
  });
}
