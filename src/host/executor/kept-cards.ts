/**
 * A card of a kind that `outlivesChat` is copied, for as long as it is open, to a journal entry that only a narrator
 * can write. If its message is deleted it is posted again from there under the same id, so its receipts still name it.
 */
import { SYSTEM_ID, type Data } from "#engine/system.ts";
import { cardOf, type Card } from "#host/cards/card.ts";
import { patchOf } from "#host/cards/patch.ts";
import { flagOf, write } from "#host/foundry/documents.ts";
import { canRead } from "#host/foundry/visibility.ts";
import { Refusal } from "#host/notices.ts";
import { t } from "#host/text.ts";
import { asOnlooker } from "#host/viewer.ts";

const copyIn = (entry: JournalEntry): Data | undefined => flagOf(entry, "card") as Data | undefined;

/** A player who may write journal entries could put any card in one of their own. */
const isNarrators = (entry: JournalEntry): boolean =>
  !game.users.some((user) => !user.isGM && entry.testUserPermission(user, "OWNER"));

const entries = (): JournalEntry[] => game.journal.filter((entry) => Boolean(copyIn(entry)) && isNarrators(entry));

const entryFor = (id: string): JournalEntry | undefined => entries().find((entry) => copyIn(entry)?.id === id);

/** The data of the message that an entry keeps. */
function messageIn(entry: JournalEntry): Data {
  const { id, ...data } = structuredClone(copyIn(entry) ?? {});
  return { ...data, _id: id };
}

/** The cast: the League's types know only the sub-types declared to them at compile time. */
const cardIn = (entry: JournalEntry): Card | undefined =>
  cardOf(new foundry.documents.ChatMessage.implementation(messageIn(entry) as never));

/** The open cards that this user could read, and that are no longer in the chat. */
export const clearedCards = (): Card[] =>
  entries()
    .filter((entry) => !game.messages.has(String(copyIn(entry)?.id)))
    .flatMap((entry) => cardIn(entry) ?? [])
    .filter(({ message }) => game.user.isGM || canRead(message, game.user));

/** On the executor: brings the copy of a card up to date, or deletes it once the card is closed. */
export async function keepCard(message: ChatMessage): Promise<void> {
  const card = cardOf(message);
  if (!card?.kind.outlivesChat) return;
  const entry = entryFor(card.id);
  if (card.voided || !card.kind.isOpen?.(card)) return void (await entry?.delete());
  const { type, author, speaker, whisper, blind, system, flags } = message.toObject();
  const copy = { id: card.id, type, author, speaker, whisper, blind, system, flags };
  if (entry) {
    const patch = patchOf(copyIn(entry) ?? {}, copy);
    if (Object.keys(patch).length) await write(entry, { flags: { [SYSTEM_ID]: { card: patch } } });
    return;
  }
  const name = t("Card.Kept.Name", { title: asOnlooker(() => card.kind.title(card)) });
  const pages = [{ name: t("Card.Kept.Page"), type: "text", text: { content: `<p>${t("Card.Kept.Text")}</p>` } }];
  // The cast: see foundry/documents.ts.
  await foundry.documents.JournalEntry.implementation.create({
    name,
    pages,
    flags: { [SYSTEM_ID]: { card: copy } },
  } as never);
}

/** The command that posts a kept card again. */
export const RESTORE = "restore";

/** On the executor, for a sender who could read the card. */
export async function restoreCard(id: string, sender: User): Promise<void> {
  if (game.messages.has(id)) return;
  const entry = entryFor(id);
  const card = entry && cardIn(entry);
  if (!entry || !card) throw new Refusal("Notice.CardGone");
  if (!sender.isGM && !canRead(card.message, sender)) throw new Refusal("Notice.NotYours");
  if (!game.user.isGM) throw new Refusal("Notice.NoNarrator");
  // The cast: as above.
  await foundry.documents.ChatMessage.implementation.create(messageIn(entry) as never, { keepId: true });
}
