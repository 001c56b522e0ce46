/** Where an item or an effect keeps its rules. While an item has a draft, that is what is edited. */
import { sameJson } from "#engine/json.ts";
import { ordersAfterMove, spentUsesOf, usesAfterMove } from "#engine/powers/spent-uses.ts";
import { flagOf, storedAt, write } from "#host/foundry/documents.ts";
import { rulesetOf, type Ruleset } from "#host/ruleset.ts";
import { SYSTEM_ID } from "#engine/system.ts";
import { DRAFT_PATH, draftOn } from "../drafts.ts";

/** Rules that are in no document yet, as in a preview. */
export interface LooseRules {
  type: string;
  rules: unknown[];
}

export type Holder = Item | ActiveEffect | LooseRules;

const isItem = (holder: Holder): holder is Item => holder instanceof foundry.documents.Item;

const isLoose = (holder: Holder): holder is LooseRules => !(holder instanceof foundry.abstract.Document);

function pathIn(holder: Item | ActiveEffect): string {
  if (!isItem(holder)) return `flags.${SYSTEM_ID}.rules`;
  return draftOn(holder) ? DRAFT_PATH : "system.rules";
}

export const rulesetFor = (holder: Item | ActiveEffect): Ruleset | undefined =>
  rulesetOf(isItem(holder) ? holder : holder.parent);

export function storedRules(holder: Holder): unknown[] {
  if (isLoose(holder)) return holder.rules;
  const draft = isItem(holder) ? draftOn(holder) : undefined;
  return draft ?? [storedAt(holder, pathIn(holder)) ?? []].flat();
}

export async function storeRules(holder: Holder, rules: unknown[]): Promise<void> {
  if (isLoose(holder)) holder.rules = rules;
  else await write(holder, { [pathIn(holder)]: rules });
}

/**
 * Stores the rules in a new order: each entry is a stored rule's index, or a rule to insert. Uses are counted and
 * standing orders kept by a rule's place, so those follow it.
 */
export async function arrange(holder: Holder, order: (number | { rule: unknown })[]): Promise<void> {
  const rules = storedRules(holder);
  const arranged = order.map((entry) => (typeof entry === "number" ? rules[entry] : entry.rule));
  if (isLoose(holder)) return storeRules(holder, arranged);
  const uses = spentUsesOf({ flags: { uses: flagOf(holder, "uses") } });
  await write(holder, {
    [pathIn(holder)]: arranged,
    ...(uses.length > 0 && { [`flags.${SYSTEM_ID}.uses`]: usesAfterMove(uses, order) }),
  });
  const actor = holder.parent;
  if (!(actor instanceof foundry.documents.Actor)) return;
  const before = (storedAt(actor, "system.orders") ?? []) as { key: string }[];
  const after = ordersAfterMove(before, holder.id ?? "", order);
  if (!sameJson(before, after)) await write(actor, { "system.orders": after });
}
