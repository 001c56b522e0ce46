/** What a line of the purchase history stands for on the sheet today. */
import { storedAt } from "#host/foundry/documents.ts";
import { rulesetOf } from "#host/ruleset.ts";
import { builderPart, type Score } from "../builder.ts";
import { gradeOf } from "../grades.ts";
import type { Purchase } from "./purchase.ts";

export const scoreOf = (actor: Actor, { score }: Purchase): Score | undefined =>
  builderPart(rulesetOf(actor))
    .scores()
    .find(({ id }) => id === score);

export function nameOfPurchase(actor: Actor, purchase: Purchase): string {
  const { id, raised, name, to } = purchase;
  const score = scoreOf(actor, purchase);
  const what = score?.label ?? actor.items.get(raised || id)?.name ?? name;
  return score || raised ? `${what} ${to - 1} → ${to}` : what;
}

/** Whether there is still something to take back. */
export function isOnSheet(actor: Actor, purchase: Purchase): boolean {
  const score = scoreOf(actor, purchase);
  if (score) return Number(storedAt(actor, score.path)) > 0;
  return purchase.raised ? Boolean(gradeOf(actor.items.get(purchase.raised), -1)) : actor.items.has(purchase.id);
}
