import { request } from "#host/executor/authority.ts";
import { confirmOverrule } from "#ui/forms/ask.ts";
import { RESTORE } from "#host/executor/kept-cards.ts";
import { Refusal } from "#host/notices.ts";
import type { Data } from "#engine/system.ts";
import type { Card } from "#host/cards/card.ts";
import { createCard, type Posting } from "#host/cards/create.ts";
import type { CardKind } from "#host/cards/kind.ts";

/** Has the executor run a card's command, or throws its refusal. The narrator is asked whether to overrule a rule's. */
export async function send(card: Card, command: string, args: Data = {}): Promise<void> {
  try {
    await request({ card: card.id, command, args, force: false });
  } catch (error) {
    if (!(error instanceof Refusal && error.byRule && game.user.isGM)) throw error;
    if (await confirmOverrule(error)) await request({ card: card.id, command, args, force: true });
  }
}

/** Has the executor post again an open card that was deleted from the chat. */
export const resumeCard = (id: string): Promise<void> =>
  request({ card: id, command: RESTORE, args: {}, force: false });

/** Posts a card, and has the executor run its `open` command if it has one. */
export async function postCard<S>(kind: CardKind<S>, posting: Posting<S>): Promise<Card<S>> {
  const card = await createCard(kind, posting);
  if (kind.commands?.open) await send(card, "open");
  return card;
}
