import { cardOf, cardsOf } from "../cards/card.ts";
import { editCard } from "./editable-card.ts";
import { execute } from "./execute.ts";
import { receiptsOf, settle } from "./apply.ts";
import type { Receipt } from "./change.ts";
import type { Feature } from "../feature.ts";
import { actorsInPlay } from "../foundry/scene.ts";
import { Refusal } from "../notices.ts";
import { onNarrator } from "./queue.ts";
import { subjectOf } from "../subject.ts";

async function catchUpWith(actor: Actor, stored: Receipt): Promise<void> {
  const receipt = await settle(actor, stored);
  const [cardId = "", ...rest] = receipt.id.split(".");
  const card = cardOf(game.messages.get(cardId));
  const entry = card?.entries.find(({ id }) => id === receipt.id);
  if (!card || Boolean(entry) !== receipt.undone || (entry && entry.subject.uuid !== actor.uuid)) return;
  const key = rest.slice(0, -1).join(".");
  if (card.voided || (!entry && card.applied(key))) return;
  await editCard(card, async (draft) => {
    const own = draft.applied(key);
    if (!own) return draft.record(actor, receipt, { key, subject: subjectOf(actor) });
    own.undone = true;
    await draft.kind.onUndo?.(draft, [key]);
  });
}

/** Opens, in their authors' names, the cards that were posted by someone who left at once. */
async function openAbandoned(): Promise<void> {
  for (const { id, unopened, message } of cardsOf()) {
    if (!unopened || !message.author) continue;
    await execute({ card: id, command: "open", args: {}, force: false }, "open", message.author).catch((error) => {
      if (!(error instanceof Refusal)) throw error;
    });
  }
}

/** Finishes what was left half done: each actor's last receipt is settled, and its card made to agree with it. */
async function catchUp(): Promise<void> {
  for (const actor of actorsInPlay()) {
    const last = receiptsOf(actor).at(-1);
    if (last) await catchUpWith(actor, last);
  }
  await openAbandoned();
}

export default {
  ready() {
    onNarrator(catchUp);
    Hooks.on("userConnected", (user, connected) => {
      if (!connected) onNarrator(user.isGM ? catchUp : openAbandoned);
    });
  },
} satisfies Feature;
