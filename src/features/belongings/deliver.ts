/** The writes that take a parcel from one actor and put it on another. */
import { announce } from "#host/hooks.ts";
import { characterOf } from "#host/data/character.ts";
import { isSound, receiving, type Parcel } from "#engine/belongings/transfer.ts";
import type { Change } from "#engine/change.ts";
import type { Possession } from "#engine/character.ts";
import { actorAt, write } from "#host/foundry/documents.ts";
import { Refusal } from "#host/notices.ts";
import { rulesetOf } from "#host/ruleset.ts";
import { checkExecutor } from "#host/executor/editable-card.ts";
import { carryOut } from "#host/executor/follow-up.ts";
import { findReceipt, storing, type StoredReceipt } from "#host/executor/receipts.ts";
import { plan, planned } from "#host/executor/store.ts";
import { markedReceipt, characterAt, gearModel, finishWrites, arrivalId, type Marks } from "./parcels.ts";

/** Gives a thing as an actor would hold it. */
export const asHeldBy =
  (actor: Actor) =>
  (item: Possession): Possession =>
    characterOf(actor)?.isHero
      ? { ...item, system: { ...item.system, ...gearModel(item.type)?.onReachingHero } }
      : item;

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

/** Whoever has been deleted gets nothing, and that parcel goes back. */
export async function deliver(giver: Actor, receipt: StoredReceipt & Marks): Promise<void> {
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
