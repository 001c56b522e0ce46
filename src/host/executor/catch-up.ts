/** What a GM who joins, or takes over, does about work that was left half done. */
import { cardOf } from "#host/cards/card.ts";
import type { Receipt } from "#engine/change.ts";
import { cardIdOf } from "#engine/play.ts";
import { valueAt } from "#host/foundry/documents.ts";
import { announce } from "#host/hooks.ts";
import { Refusal } from "#host/notices.ts";
import { allFeatures } from "#host/ruleset.ts";
import { subjectOf } from "#host/subject.ts";
import { commitDue } from "./commit.ts";
import { Handover, editCard } from "./editable-card.ts";
import { passTime, playMissedTurns } from "./events.ts";
import { execute } from "./execute.ts";
import { recordFightTimes } from "./fights.ts";
import { finishCarryingOut, followUp, madeBy, writesAgain } from "./follow-up.ts";
import { keepCard } from "./kept-cards.ts";
import { lastReceipt, receiptsOf } from "./receipts.ts";
import { everyone } from "./snapshot.ts";
import { finish } from "./store.ts";
import { isExecutor } from "./tabs.ts";
import { lastOrder, orderOn, type Running } from "./under-way.ts";

/** Makes a card agree with a receipt, after an order that was cut off could not be finished. */
async function reconcile(actor: Actor, receipt: Receipt): Promise<void> {
  const card = cardOf(game.messages.get(cardIdOf(receipt.id)));
  const entry = card?.entries.find(({ id }) => id === receipt.id);
  if (!card || receipt.cause || Boolean(entry) !== receipt.undone) return;
  const key = receipt.id.split(".").slice(1, -1).join(".");
  if (card.voided || (entry ? entry.subject.uuid !== actor.uuid : card.applied(key))) return;
  await editCard(card, async (editable) => {
    if (entry) {
      editable.amend(entry.id, { undone: true });
      return editable.kind.onUndo?.(editable, [key]);
    }
    editable.enter(receipt, { key, subject: subjectOf(actor) });
    // What it would have set off long ago is not played now.
    if (receipt.at === game.time.worldTime || receipt.id === lastReceipt(actor)?.id)
      await followUp(writesAgain(actor, [madeBy(receipt)]));
    announce("applied", { actor, message: card.message, receipt });
  });
}

/** A refusal here has nobody to go to. */
const unlessRefused = (error: unknown): void => {
  if (!(error instanceof Refusal)) throw error;
};

/** Runs an order again. Its card says whether it was finished. */
async function resume(running: Running | undefined): Promise<void> {
  const sender = game.users.get(running?.sender ?? "");
  if (running && sender) await execute(running.order, running.id, sender).catch(unlessRefused);
}

/** The tab that has taken over does what is left. */
const logUnlessHandover = (error: unknown): void => {
  if (!(error instanceof Handover)) console.error(error);
};

/** One thing that is damaged must not hold up the rest. */
async function each<T>(all: readonly T[], task: (one: T) => Promise<unknown> | undefined): Promise<void> {
  for (const one of all) if (isExecutor()) await task(one)?.catch(logUnlessHandover);
}

const eachReceipt = (task: (actor: Actor, receipt: Receipt) => Promise<void>): Promise<void> =>
  each(everyone(), async (actor) => {
    for (const receipt of receiptsOf(actor)) await task(actor, receipt);
  });

/** Opens, in their authors' names, the cards that were posted by someone who left at once. */
export async function openAbandoned(): Promise<void> {
  const unopened = game.messages.filter((message) => valueAt(message, "system.unopened") === true);
  await each(unopened, async ({ id, author }) => {
    if (author)
      await execute({ card: id, command: "open", args: {}, force: false }, "open", author).catch(unlessRefused);
  });
}

const commitEachDue = (): Promise<void> =>
  each(
    game.messages.contents.flatMap((message) => cardOf(message) ?? []),
    commitDue,
  );

export async function catchUp(): Promise<void> {
  await eachReceipt(finish);
  // Before an order runs again, or one that moves the clock would charge anew the time that such a card holds.
  await commitEachDue();
  await resume(lastOrder()).catch(logUnlessHandover);
  await each(game.messages.contents, async (message) => resume(orderOn(message)));
  await each(allFeatures(), (feature) => feature.catchUp?.());
  await openAbandoned();
  await each(everyone(), finishCarryingOut);
  await commitEachDue();
  await eachReceipt(reconcile);
  await each(game.messages.contents, keepCard);
  await recordFightTimes();
  await playMissedTurns();
  await passTime();
}
