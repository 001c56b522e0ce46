/** What a transfer's card does on the executor: who may move what, and moving it there and back. */
import { carriedOf } from "#host/data/carried.ts";
import { characterOf } from "#host/data/character.ts";
import { checkRoom, handingBack, sending, type Wanted } from "#engine/belongings/transfer.ts";
import { Refusal } from "#host/notices.ts";
import { summonMarkOf } from "#host/owner.ts";
import { rulesetOf } from "#host/ruleset.ts";
import { controls, nameOf, requireActor, subjectOf } from "#host/subject.ts";
import type { EditableCard } from "#host/executor/editable-card.ts";
import { isOpenToAll, lootOf } from "./loot.ts";
import { arrivalId, characterAt, deliverFrom, finishWrites, markedReceipt } from "./parcels.ts";
import { asHeldBy, dispatch } from "./deliver.ts";
import { ensureStash, isStash, stashUuid } from "#host/stash.ts";
import { sendingId, returnId, hasLeft, type TransferState } from "./transfer.ts";

/** A player gives what is theirs to anyone. From the stash or the fallen, they take loot, and only for the party. */
export function checkRights(user: User, giver: Actor, receivers: Actor[], { items }: Wanted): void {
  const stranger = receivers.find((one) => rulesetOf(one) !== rulesetOf(giver));
  if (stranger) throw new Refusal("Belongings.Refused.otherGame", { name: nameOf(subjectOf(stranger), user) });
  // Its gear would outlast the power, and a gift to it would vanish with it.
  const fleeting = [giver, ...receivers].find(summonMarkOf);
  if (fleeting) throw new Refusal("Summon.NoTrade", { name: nameOf(subjectOf(fleeting), user) });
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
