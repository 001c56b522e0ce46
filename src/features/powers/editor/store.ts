/** Where an item or an effect keeps its rules. */
import { storedAt, write } from "#host/foundry/documents.ts";
import { rulesetOf, type Ruleset } from "#host/ruleset.ts";
import { SYSTEM_ID, type Data } from "#engine/system.ts";

export type Holder = Item | ActiveEffect;

const isItem = (holder: Holder): holder is Item => holder instanceof foundry.documents.Item;

const pathIn = (holder: Holder): string => (isItem(holder) ? "system.rules" : `flags.${SYSTEM_ID}.rules`);

export const rulesetFor = (holder: Holder): Ruleset | undefined => rulesetOf(isItem(holder) ? holder : holder.parent);

export const storedRules = (holder: Holder): unknown[] => [storedAt(holder, pathIn(holder)) ?? []].flat();

export const storeRules = (holder: Holder, rules: unknown[]): Promise<unknown> =>
  write(holder, { [pathIn(holder)]: rules });

/**
 * Stores the rules in a new order: each entry is a stored rule's index, or a rule to insert. A character counts uses and
 * keeps standing orders by a rule's place, so those follow it.
 */
export async function arrange(holder: Holder, order: (number | { rule: unknown })[]): Promise<void> {
  const rules = storedRules(holder);
  await storeRules(
    holder,
    order.map((entry) => (typeof entry === "number" ? rules[entry] : entry.rule)),
  );
  const actor = holder.parent;
  if (!(actor instanceof foundry.documents.Actor)) return;
  const changes: Data = {};
  for (const path of ["system.uses", "system.orders"]) {
    const before = (storedAt(actor, path) ?? []) as { key: string }[];
    const after = before.flatMap((entry) => {
      const [id, index] = entry.key.split(":");
      if (id !== holder.id) return [entry];
      const moved = order.indexOf(Number(index));
      return moved < 0 ? [] : [{ ...entry, key: `${id}:${moved}` }];
    });
    if (before.some(({ key }, index) => key !== after[index]?.key)) changes[path] = after;
  }
  if (Object.keys(changes).length) await write(actor, changes);
}
