/** Where an item or an effect keeps its rules. */
import { sameJson } from "#engine/json.ts";
import { ordersAfterMove, spentUsesOf, usesAfterMove } from "#engine/powers/spent-uses.ts";
import { flagOf, storedAt, write } from "#host/foundry/documents.ts";
import { rulesetOf, type Ruleset } from "#host/ruleset.ts";
import { SYSTEM_ID } from "#engine/system.ts";

export type Holder = Item | ActiveEffect;

const isItem = (holder: Holder): holder is Item => holder instanceof foundry.documents.Item;

const pathIn = (holder: Holder): string => (isItem(holder) ? "system.rules" : `flags.${SYSTEM_ID}.rules`);

export const rulesetFor = (holder: Holder): Ruleset | undefined => rulesetOf(isItem(holder) ? holder : holder.parent);

export const storedRules = (holder: Holder): unknown[] => [storedAt(holder, pathIn(holder)) ?? []].flat();

export const storeRules = (holder: Holder, rules: unknown[]): Promise<unknown> =>
  write(holder, { [pathIn(holder)]: rules });

/**
 * Stores the rules in a new order: each entry is a stored rule's index, or a rule to insert. Uses are counted and
 * standing orders kept by a rule's place, so those follow it.
 */
export async function arrange(holder: Holder, order: (number | { rule: unknown })[]): Promise<void> {
  const rules = storedRules(holder);
  const uses = spentUsesOf({ flags: { uses: flagOf(holder, "uses") } });
  await write(holder, {
    [pathIn(holder)]: order.map((entry) => (typeof entry === "number" ? rules[entry] : entry.rule)),
    ...(uses.length > 0 && { [`flags.${SYSTEM_ID}.uses`]: usesAfterMove(uses, order) }),
  });
  const actor = holder.parent;
  if (!(actor instanceof foundry.documents.Actor)) return;
  const before = (storedAt(actor, "system.orders") ?? []) as { key: string }[];
  const after = ordersAfterMove(before, holder.id ?? "", order);
  if (!sameJson(before, after)) await write(actor, { "system.orders": after });
}
