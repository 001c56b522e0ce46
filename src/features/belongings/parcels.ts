/**
 * Carries parcels between actors, on the executor. Two actors cannot be written at once, so the giver's receipt keeps
 * the parcels until each has a receipt on its receiver. Whoever is the executor next goes on from there, with or
 * without the chat, and a step that is repeated finds its receipt.
 */
import { CarriedModel } from "#host/data/carried.ts";
import type { Parcel } from "#engine/belongings/transfer.ts";
import type { Character, Possession } from "#engine/character.ts";
import { Refusal } from "#host/notices.ts";
import { rulesetOf } from "#host/ruleset.ts";
import { enqueue } from "#host/executor/queue.ts";
import { findReceipt, receiptsOf, type StoredReceipt } from "#host/executor/receipts.ts";
import { readCharacter, readItem, everyone } from "#host/executor/snapshot.ts";
import { finish } from "#host/executor/store.ts";
import { lazy } from "#host/lazy.ts";

const deliver = lazy(() => import("./deliver.ts"), "deliver");

export interface Marks {
  /** On the giver, until all are delivered. */
  parcels?: Parcel[];
  /** It goes back to where it came from, just as it left. */
  returning?: boolean;
  /** On the receiver. */
  arrived?: { from: string; parcel: Parcel };
  /** On a buyer: what was bought, with the money that it cost. */
  bought?: Parcel;
}

export const markedReceipt = (actor: Actor, id: string): (StoredReceipt & Marks) | undefined => findReceipt(actor, id);

/** With the rest of its document, so that its effects and other modules' flags are compared, and travel. */
export const readWhole = (item: Item): Possession => ({
  ...readItem(item),
  stored: { ...item.toObject(), system: undefined },
});

export function characterAt(actor: Actor): Character {
  const rules = rulesetOf(actor)?.game;
  if (!rules) throw new Refusal("Party.NoSuchTarget");
  const character = readCharacter(rules, actor);
  return { ...character, items: character.items.map(({ id }) => readWhole(actor.items.get(id) as Item)) };
}

export function gearModel(type: string): typeof CarriedModel | undefined {
  const model = rulesetOf({ type })?.items[type];
  // The cast: that is what `instanceof` has just shown.
  return model?.prototype instanceof CarriedModel ? (model as typeof CarriedModel) : undefined;
}

/** Makes the items of any write that was cut short, so that what is read next is true. */
export async function finishWrites(actor: Actor): Promise<void> {
  for (const receipt of actor.isOwner ? receiptsOf(actor) : []) await finish(actor, receipt);
}

/** With no narrator, players finish their own characters' writes, so that they cannot use what has already left. */
export function finishOwnWrites(): void {
  if (game.users.activeGM) return;
  enqueue(async () => {
    for (const actor of everyone()) await finishWrites(actor);
  }).catch(console.error);
}

export const arrivalId = (id: string, index: number): string => `${id}-${index}`;

/** Delivers whatever has left an actor and not arrived. */
export async function deliverFrom(giver: Actor): Promise<void> {
  await finishWrites(giver);
  for (const { id } of giver.isOwner ? receiptsOf(giver) : []) {
    const receipt = markedReceipt(giver, id);
    if (receipt?.parcels) await deliver(giver, receipt);
  }
}
