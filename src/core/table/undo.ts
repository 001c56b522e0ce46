import { findReceipt, undoReceipt } from "./apply.ts";
import { actorAt, announce } from "../foundry/documents.ts";
import { Refusal } from "../notices.ts";
import { controls } from "../subject.ts";
import type { Data } from "../system.ts";
import { cardsOf, type Card } from "../cards/card.ts";
import { EditableCard, checkExecutor, unlessDeleted } from "./editable-card.ts";
import type { Command } from "../cards/kind.ts";
import type { Entry } from "../cards/model.ts";

/** The cards led to by some causes (card or entry ids), and by those in turn, latest first. */
export function followersOf(causes: string[]): Card[] {
  const known = new Set(causes);
  const found: Card[] = [];
  for (const card of cardsOf()) {
    if (card.voided || !(known.has(card.cause) || known.has(card.cause.split(".")[0] ?? ""))) continue;
    known.add(card.id);
    found.unshift(card);
  }
  return found;
}

export const mayUndo = (entry: Pick<Entry, "by" | "subject">, user: User = game.user): boolean =>
  entry.by === user.id || controls(entry.subject.uuid, user);

/** Checks that entries can be undone, and gives the work of undoing them. One whose actor is gone is just struck out. */
function prepareUndo(card: EditableCard, entries: Entry[], asked: boolean): () => Promise<void> {
  const jobs = entries.toReversed().map((entry) => {
    const actor = actorAt(entry.subject.uuid) && card.reach(entry.subject);
    // A card's author can write its ledger, so only a receipt that names this card counts.
    const receipt = actor && entry.id.startsWith(`${card.id}.`) ? findReceipt(actor, entry.id) : undefined;
    if (actor && !receipt) throw new Refusal("Notice.TooOld");
    if (asked && receipt && !mayUndo({ ...entry, by: receipt.by }, card.sender)) throw new Refusal("Notice.NotYours");
    return { entry, actor };
  });
  return async () => {
    for (const { entry, actor } of jobs) {
      checkExecutor();
      const stored = actor && findReceipt(actor, entry.id);
      const receipt = stored && (await unlessDeleted(entry.subject, undoReceipt(actor, stored)));
      if (receipt) announce("undone", { actor, message: card.message, receipt });
      entry.undone = true;
    }
    await card.kind.onUndo?.(
      card,
      entries.map(({ key }) => key),
    );
  };
}

/** From a command: undoes some of the card's entries and, unless told not to, voids the cards that they led to. */
export async function undoEntries(
  card: EditableCard,
  entries: Entry[],
  { follow = true, whole = false } = {},
): Promise<void> {
  const followers = (follow ? followersOf(whole ? [card.id] : entries.map(({ id }) => id)) : []).map((follower) => {
    const draft = new EditableCard(follower.message, card.sender);
    return { draft, undo: prepareUndo(draft, draft.entries, false) };
  });
  const undo = prepareUndo(card, entries, true);
  for (const follower of followers) {
    follower.draft.markVoided();
    await follower.undo();
    await follower.draft.save();
  }
  if (whole) card.markVoided();
  await undo();
}

const entriesNamed = (card: Card, { entry }: Data): Entry[] =>
  card.entries.filter(({ id, cost }) => id === entry && !cost);

/** The commands that every card has. */
export const UNDO_COMMANDS: Record<string, Command<unknown>> = {
  undo: {
    may: () => true,
    async run(card, args) {
      const entries = entriesNamed(card, args);
      if (entries.length) await undoEntries(card, entries, { follow: args.follow === true });
    },
  },
  void: {
    may: (card, sender) => card.message.author?.id === sender.id,
    run: (card, args) => undoEntries(card, card.entries, { follow: args.follow === true, whole: true }),
  },
};
