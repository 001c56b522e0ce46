/** What a transfer's card does on the executor: who may move what, and moving it there and back. */
import type { Card } from "#host/cards/card.ts";
import { carriedOf } from "#host/data/carried.ts";
import { characterOf } from "#host/data/character.ts";
import { checkRoom, handingBack, sending, type Wanted } from "#engine/belongings/transfer.ts";
import { actorAt } from "#host/foundry/documents.ts";
import { Refusal } from "#host/notices.ts";
import { rulesetOf } from "#host/ruleset.ts";
import { controls, nameOf, requireActor, type Subject, subjectOf } from "#host/subject.ts";
import type { EditableCard } from "#host/executor/editable-card.ts";
import { isOpenToAll, lootOf } from "./loot.ts";
import { arrivalId, asHeldBy, characterAt, deliverFrom, dispatch, finishWrites, markedReceipt } from "./parcels.ts";
import { ensureStash, isStash, stashUuid } from "#host/stash.ts";

export interface TransferState extends Wanted {
  from: Subject;
  to: Subject[];
  items: { id: string; quantity: number; name: string; img: string }[];
  /** It has left the giver. */
  sent: boolean;
}

const sendingId = ({ id }: Card): string => `give-${id}`;
const returnId = (card: Card, index: number): string => `${arrivalId(sendingId(card), index)}-back`;

export function hasLeft(card: Card<TransferState>): boolean {
  const giver = actorAt(card.state.from.uuid);
  return card.state.sent || Boolean(giver && markedReceipt(giver, sendingId(card)));
}

/** Whether any of it has started on its way back. */
export const isReturning = (card: Card<TransferState>): boolean =>
  card.state.to.some(({ uuid }, index) => {
    const holder = actorAt(uuid);
    return holder && markedReceipt(holder, returnId(card, index));
  });

/** A player gives what is theirs to anyone. From the stash or the fallen, they take loot, and only for the party. */
export function checkRights(user: User, giver: Actor, receivers: Actor[], { items }: Wanted): void {
  const stranger = receivers.find((one) => rulesetOf(one) !== rulesetOf(giver));
  if (stranger) throw new Refusal("Belongings.Refused.otherGame", { name: nameOf(subjectOf(stranger), user) });
  if (controls(giver.uuid, user)) return;
  const isOurs = (one: Actor): boolean => controls(one.uuid, user) || isStash(one) || Boolean(characterOf(one)?.isHero);
  const isLoot = ({ id }: Wanted["items"][number]): boolean => {
    const gear = carriedOf(giver.items.get(id));
    return !gear?.quantity || lootOf(giver).includes(gear);
  };
  if (!isOpenToAll(giver) || !receivers.every(isOurs) || !items.every(isLoot))
    throw new Refusal("Belongings.Refused.notYours", { name: nameOf(subjectOf(giver), user) });
}

export async function moveGoods(card: EditableCard<TransferState>): Promise<void> {
  const { state, sender } = card;
  if (state.sent) return;
  const giver = requireActor(state.from, sender);
  await deliverFrom(giver);
  if (!hasLeft(card)) {
    const ruleset = rulesetOf(giver);
    if (ruleset && state.to.some(({ uuid }) => uuid === stashUuid(ruleset))) await ensureStash(ruleset);
    const receivers = state.to.map((one) => card.reach(one));
    checkRights(sender, card.reach(state.from), receivers, state);
    for (const receiver of receivers) await finishWrites(receiver);
    const { changes, parcels } = sending(characterAt(giver), receivers.map(characterAt), state);
    await dispatch(giver, { changes, parcels }, { id: sendingId(card), by: sender.id ?? "" });
  }
  state.sent = true;
}

/** Goes by the receipts alone, since a card's author can write its state. All of it goes back, or none. */
export async function returnGoods(card: EditableCard<TransferState>): Promise<void> {
  const { state, sender } = card;
  if (!hasLeft(card)) throw new Refusal("Notice.Outdated");
  const giver = card.reach(state.from);
  const holders = state.to.map((one) => card.reach(one));
  for (const actor of [giver, ...holders]) await deliverFrom(actor);
  const due = holders.flatMap((holder, index) => {
    const id = returnId(card, index);
    if (markedReceipt(holder, id)) return [];
    const receipt = markedReceipt(holder, arrivalId(sendingId(card), index));
    if (receipt?.arrived?.from !== giver.uuid) throw new Refusal("Notice.TooOld");
    if (!sender.isGM && receipt.by !== sender.id) throw new Refusal("Notice.NotYours");
    return { holder, id, ...handingBack(characterAt(holder), receipt.arrived.parcel, asHeldBy(holder)) };
  });
  checkRoom(
    characterAt(giver),
    due.reduce((sum, { parcel }) => sum + parcel.money, 0),
  );
  for (const { holder, id, parcel, changes } of due)
    await dispatch(
      holder,
      { changes, parcels: [{ ...parcel, to: giver.uuid }], returning: true },
      { id, by: sender.id ?? "" },
    );
  card.markVoided();
}
