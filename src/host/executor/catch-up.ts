/** What a GM who joins, or takes over, does about work that was left half done. */
import { cardOf } from "#host/cards/card.ts";
import type { Receipt } from "#engine/change.ts";
import { beforeStep } from "#engine/steps.ts";
import { valueAt } from "#host/foundry/documents.ts";
import { announce } from "#host/hooks.ts";
import { Refusal } from "#host/notices.ts";
import { rulesetOf, allFeatures } from "#host/ruleset.ts";
import { subjectOf } from "#host/subject.ts";
import { editCard } from "./editable-card.ts";
import { passTime, playMissedTurns } from "./events.ts";
import { execute } from "./execute.ts";
import { recordFightTimes } from "./fights.ts";
import { followUp } from "./follow-up.ts";
import { lastReceipt } from "./receipts.ts";
import { everyone, readCharacter } from "./snapshot.ts";
import { finish } from "./store.ts";

/** Makes a receipt's card agree with it. */
async function reconcile(actor: Actor, receipt: Receipt): Promise<void> {
  const [cardId = "", ...rest] = receipt.id.split(".");
  const [card, rules] = [cardOf(game.messages.get(cardId)), rulesetOf(actor)?.game];
  const entry = card?.entries.find(({ id }) => id === receipt.id);
  if (!card || !rules || receipt.cause || Boolean(entry) !== receipt.undone) return;
  const key = rest.slice(0, -1).join(".");
  if (card.voided || (entry ? entry.subject.uuid !== actor.uuid : card.applied(key))) return;
  await editCard(card, async (editable) => {
    if (entry) {
      editable.amend(entry.id, { undone: true });
      return editable.kind.onUndo?.(editable, [key]);
    }
    editable.enter(receipt, { key, subject: subjectOf(actor) });
    const after = readCharacter(rules, actor);
    await followUp([{ ...receipt, before: receipt.steps.reduceRight(beforeStep, after), after, receipts: [receipt] }]);
    announce("applied", { actor, message: card.message, receipt: structuredClone(receipt) });
  });
}

/** Opens, in their authors' names, the cards that were posted by someone who left at once. */
export async function openAbandoned(): Promise<void> {
  for (const { id, author } of game.messages.filter((message) => valueAt(message, "system.unopened") === true)) {
    if (!author) continue;
    await execute({ card: id, command: "open", args: {}, force: false }, "open", author).catch((error) => {
      if (!(error instanceof Refusal)) throw error;
    });
  }
}

export async function catchUp(): Promise<void> {
  for (const actor of everyone()) {
    const last = lastReceipt(actor);
    if (!last) continue;
    await finish(actor, last);
    await reconcile(actor, last);
  }
  for (const feature of allFeatures()) await feature.catchUp?.();
  await openAbandoned();
  await recordFightTimes();
  await playMissedTurns();
  await passTime();
}
