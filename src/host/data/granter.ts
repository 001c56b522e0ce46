/** An owned item's place among grants. */
import { grantedOf, grantsOf, isAwake, keyOf } from "#engine/grants/read.ts";
import { flagOf, storedAt } from "#host/foundry/documents.ts";

/** The first of the items that grant it. */
export function granterOf(item: Item): Item | undefined {
  if (!flagOf(item, "granted")) return undefined;
  return grantedOf(item).by.flatMap(({ id }) => item.actor?.items.get(id) ?? [])[0];
}

const isPutAway = (item: Item): boolean =>
  storedAt(item, "system.equipped") === false || storedAt(item, "system.quantity") === 0;

/** All that grants it is stowed or used up, or grants it only while a switch is on that is off. */
export function isDormant(item: Item, seen: Item[] = []): boolean {
  const { actor } = item;
  if (!actor || !granterOf(item) || seen.includes(item)) return false;
  const { by, bought } = grantedOf(item);
  const switches = (storedAt(actor, "system.switches") ?? []) as string[];
  const sleeps = ({ id, key }: (typeof by)[number]): boolean => {
    const granter = actor.items.get(id);
    if (!granter || isPutAway(granter) || isDormant(granter, [...seen, item])) return true;
    const grants = grantsOf(granter._source).filter(({ references }) => references.some((one) => keyOf(one) === key));
    return !grants.some((grant) => isAwake(grant, id, switches));
  };
  return !bought && by.every(sleeps);
}
