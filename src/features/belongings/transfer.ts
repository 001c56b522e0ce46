/** What a transfer's card stores, and how far the receipts say that it has got. */
import type { Card } from "#host/cards/card.ts";
import type { Wanted } from "#engine/belongings/transfer.ts";
import { actorAt } from "#host/foundry/documents.ts";
import type { Subject } from "#host/subject.ts";
import { arrivalId, markedReceipt } from "./parcels.ts";

export interface TransferState extends Wanted {
  from: Subject;
  to: Subject[];
  items: { id: string; quantity: number; name: string; img: string }[];
  /** It has left the giver. */
  sent: boolean;
}

export const sendingId = ({ id }: Card): string => `give-${id}`;
export const returnId = (card: Card, index: number): string => `${arrivalId(sendingId(card), index)}-back`;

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
