/**
 * Carries parcels between actors, on the executor. Two actors cannot be written at once, so the giver's receipt keeps
 * the parcels until each has a receipt on its receiver. Whoever is the executor next goes on from there, with or
 * without the chat, and a step that is repeated finds its receipt.
 */
import { announce } from "#host/hooks.ts";
import { CarriedModel } from "#host/data/carried.ts";
import { characterOf } from "#host/data/character.ts";
import { isSound, receiving, type Parcel } from "#engine/belongings/transfer.ts";
import type { Change } from "#engine/change.ts";
import type { Character, Possession } from "#engine/character.ts";
import { actorAt, write } from "#host/foundry/documents.ts";
import { Refusal } from "#host/notices.ts";
import { rulesetOf } from "#host/ruleset.ts";
import { checkExecutor } from "#host/executor/editable-card.ts";
import { carryOut } from "#host/executor/follow-up.ts";
import { enqueue } from "#host/executor/queue.ts";
import { findReceipt, receiptsOf, storing, type StoredReceipt } from "#host/executor/receipts.ts";
import { readCharacter, readItem, everyone } from "#host/executor/snapshot.ts";
import { finish, plan, planned } from "#host/executor/store.ts";

interface Marks {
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

/** Gives a thing as an actor would hold it. */
export const asHeldBy =
  (actor: Actor) =>
  (item: Possession): Possession =>
    characterOf(actor)?.isHero
      ? { ...item, system: { ...item.system, ...gearModel(item.type)?.onReachingHero } }
      : item;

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

/** Fires `applied` for a receipt or, for one that takes something back, `undone` for the receipt that it reverses. */
function announceChange(actor: Actor, id: string, returning: boolean): void {
  const [verb, card = ""] = id.split("-");
  const reversed = id.endsWith("-back") ? id.slice(0, -"-back".length) : `${verb}-${card}`;
  const [message, receipt] = [game.messages.get(card), findReceipt(actor, returning ? reversed : id)];
  if (message && receipt)
    announce(returning ? "undone" : "applied", {
      actor,
      message,
      receipt: structuredClone({ ...receipt, undone: returning }),
    });
}

/** An id starts with a verb and its card's id, so that no ledger takes it for its own and undoes one side alone. */
export async function change(
  actor: Actor,
  changes: Change[],
  { id, by }: { id: string; by: string },
  marks: Marks,
): Promise<void> {
  checkExecutor();
  const writes = plan([actor], (play) => play.apply(actor.uuid, changes, { id, by, cost: true }));
  for (const one of writes)
    one.receipts = one.receipts.map((receipt) => (receipt.id === id ? { ...receipt, ...marks } : receipt));
  await carryOut(writes);
  announceChange(actor, id, Boolean(marks.returning));
}

async function open(
  receiver: Actor,
  parcel: Parcel,
  from: string,
  { id, by, returning }: StoredReceipt & Marks,
): Promise<void> {
  await finishWrites(receiver);
  if (findReceipt(receiver, id)) return;
  const goods = returning ? parcel.goods : parcel.goods.map(asHeldBy(receiver));
  const changes = receiving(characterAt(receiver), { ...parcel, goods }, returning);
  await change(receiver, changes, { id, by }, { arrived: { from, parcel }, ...(returning && { returning }) });
}

export const arrivalId = (id: string, index: number): string => `${id}-${index}`;

/** Whoever has been deleted gets nothing, and that parcel goes back. */
async function deliver(giver: Actor, receipt: StoredReceipt & Marks): Promise<void> {
  const { uuid } = giver;
  const { parcels = [], unfinished: _unfinished, ...done } = receipt;
  for (const [index, parcel] of parcels.entries()) {
    const fits = parcel.goods.every(({ type }) => gearModel(type) && rulesetOf({ type }) === rulesetOf(giver));
    if (!isSound(parcel) || !fits) continue;
    const own = { ...receipt, id: arrivalId(receipt.id, index) };
    const receiver = actorAt(parcel.to);
    if (receiver && !receiver.isOwner) throw new Refusal("Belongings.OnItsWay");
    if (receiver && rulesetOf(receiver) === rulesetOf(giver)) await open(receiver, parcel, uuid, own);
    const arrived = receiver && findReceipt(receiver, own.id);
    if (!arrived && actorAt(uuid)) await open(giver, parcel, uuid, { ...own, returning: true });
  }
  checkExecutor();
  if (actorAt(uuid)) await write(giver, storing(giver, [done]), planned());
}

/** Delivers whatever has left an actor and not arrived. */
export async function deliverFrom(giver: Actor): Promise<void> {
  await finishWrites(giver);
  for (const { id } of giver.isOwner ? receiptsOf(giver) : []) {
    const receipt = markedReceipt(giver, id);
    if (receipt?.parcels) await deliver(giver, receipt);
  }
}

/** Takes something from a giver and delivers it. */
export async function dispatch(
  giver: Actor,
  { changes, ...marks }: { changes: Change[]; parcels: Parcel[]; returning?: boolean },
  asker: { id: string; by: string },
): Promise<void> {
  await change(giver, changes, asker, marks);
  const receipt = markedReceipt(giver, asker.id);
  if (!receipt) throw new Refusal("Notice.Missing");
  await deliver(giver, receipt);
}
