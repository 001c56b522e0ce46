import { ItemModel } from "#host/data/item.ts";
import { confirmOverrule } from "#ui/forms/ask.ts";
import { warn, type Refusal } from "#host/notices.ts";
import type { Data } from "#engine/system.ts";
import { draftItem } from "./draft.ts";

const objectionTo = ({ system }: Item, others: Item[]): Refusal | null =>
  system instanceof ItemModel ? system.objection(others) : null;

/** As `overrule`, with a player's refusal shown here. Only sheets ask: macros and importers create what they like. */
async function passes(objection: Refusal | null): Promise<boolean> {
  if (!objection) return true;
  if (game.user.isGM) return confirmOverrule(objection);
  warn(objection.message);
  return false;
}

/** Whether an item may join an actor's. */
export const mayAdd = (actor: Actor, item: Item): Promise<boolean> => passes(objectionTo(item, actor.items.contents));

/** Whether an item may be edited so. What was already let through is not asked about again. */
export function mayChange(item: Item, changes: Data): Promise<boolean> | undefined {
  const others = item.actor?.items.filter(({ id }) => id !== item.id) ?? [];
  const objection = objectionTo(draftItem(foundry.utils.mergeObject(item.toObject(), changes)), others);
  return objection && objection.key !== objectionTo(item, others)?.key ? passes(objection) : undefined;
}
