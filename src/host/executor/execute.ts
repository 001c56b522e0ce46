import { cardOf, type Card } from "#host/cards/card.ts";
import type { Command } from "./command.ts";
import { autoApply } from "#host/cards/settings.ts";
import { canRead } from "#host/foundry/visibility.ts";
import { Refusal } from "#host/notices.ts";
import { requireActor, controls } from "#host/subject.ts";
import { EditableCard, Handover, editCard } from "./editable-card.ts";
import { keepTallies } from "./fights.ts";
import { asRefusal } from "./host.ts";
import { RESTORE, restoreCard } from "./kept-cards.ts";
import { OrderNote, type Order } from "./under-way.ts";
import { UNDO_COMMANDS } from "./undo.ts";

/** A card counts only if the narrator wrote it, or a player about an actor that they own. */
function checkAuthor(card: Card, sender: User): void {
  const { author } = card.message;
  if (author?.isGM || (!author && sender.isGM)) return;
  if (card.subject) requireActor(card.subject, sender);
  if (!author || !controls(card.subject?.uuid, author)) throw new Refusal("Notice.Forged");
}

function commandOf(card: Card, name: string): Command<unknown> {
  const commands = { ...card.kind.commands, ...UNDO_COMMANDS };
  if (!Object.hasOwn(commands, name)) throw new Refusal("Notice.BadRequest");
  return commands[name] as Command<unknown>;
}

async function obey(card: Card, note: OrderNote, sender: User): Promise<void> {
  const { id, order } = note.running;
  const command = commandOf(card, order.command);
  const undoing = Object.hasOwn(UNDO_COMMANDS, order.command);
  if (!undoing) checkAuthor(card, sender);
  // The author of a blind roll still pays for it.
  const reads = order.command === "open" || canRead(card.message, sender);
  if (!sender.isGM && !(reads && command.may(card, sender, order.args))) throw new Refusal("Notice.NotYours");

  const editable = new EditableCard(card.message, sender, order.force && sender.isGM, note);
  if (editable.hasSeen(id) || (editable.voided && undoing)) return;
  if (editable.voided) throw new Refusal("Notice.Voided");
  // A dodge that was counted before the cut must still be there to take.
  if (note.isAgain) await keepTallies(note.name, []);
  if (order.command === "open") editable.markOpened();
  await command.run(editable, order.args);
  const applying = !undoing && !editable.voided && game.user.isGM && autoApply.get() && card.kind.applying?.(editable);
  if (applying) await commandOf(card, applying).run(editable, {});
  await editable.save(id);
}

/** Carries out one order for the user whom the server named as its sender. Must run in the queue. */
export async function execute(order: Order, id: string, sender: User): Promise<void> {
  if (order.command === RESTORE) return restoreCard(order.card, sender);
  const card = cardOf(game.messages.get(order.card));
  if (!card) throw new Refusal("Notice.CardGone");
  const note = new OrderNote(id, order, sender);
  try {
    await obey(card, note, sender);
    await note.stored();
  } catch (thrown) {
    if (!(thrown instanceof Handover)) await note.drop();
    const error = asRefusal(thrown, sender);
    // A refusal is an answer too, so the opening must not be tried again when things have changed.
    const answered = error instanceof Refusal && order.command === "open" && card.message.author?.id === sender.id;
    if (answered) await editCard(card, (editable) => editable.markOpened());
    throw error;
  }
}
