/** Experience that was spent, and then taken away. */
import type { Character } from "#engine/character.ts";
import { valueIn } from "#engine/json.ts";
import type { Phrase } from "#engine/text.ts";
import { storedAt } from "#host/foundry/documents.ts";
import { rulesetOf } from "#host/ruleset.ts";
import { t } from "#host/text.ts";
import { builderPart } from "../builder.ts";
import { isOnSheet, nameOfPurchase } from "./bought.ts";
import { purchasesBy } from "./purchase.ts";

/** A debt, with the latest purchases that it is for. Blank if nothing is owed for any. */
export function debtText(hero: Actor, owed: number): string {
  const names: string[] = [];
  let unexplained = owed;
  for (const purchase of purchasesBy(hero).toReversed()) {
    if (unexplained <= 0 || purchase.refunded || purchase.cost <= 0 || !isOnSheet(hero, purchase)) continue;
    names.unshift(nameOfPurchase(hero, purchase));
    unexplained -= purchase.cost;
  }
  if (!names.length) return "";
  return t("Growth.Debt", { price: builderPart(rulesetOf(hero)).price(owed), items: names.join(", ") });
}

/** Against an undo that would take away what a hero has already spent. */
export function objectionToUndo(actor: Actor, after: Character): Phrase | undefined {
  if (!after.hero) return undefined;
  const { earnedPath, left } = builderPart(rulesetOf(actor));
  const taken = Number(storedAt(actor, earnedPath)) - Number(valueIn(after, earnedPath));
  const debt = taken > 0 ? taken - left(actor) : 0;
  return debt > 0 ? { key: "Growth.Spent", slots: { name: actor.name, debt } } : undefined;
}
