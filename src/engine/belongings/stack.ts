import type { Possession } from "#engine/character.ts";
import { keysOf } from "#engine/grants/read.ts";
import { sameJson, valueIn } from "#engine/json.ts";
import type { Part } from "#engine/powers/rule.ts";
import { spentUsesOf } from "#engine/powers/spent-uses.ts";
import { storedRules, storedWords } from "#engine/powers/stored.ts";
import { SYSTEM_ID, type Data } from "#engine/system.ts";

export const QUANTITY_MAX = 9999;

/** Gear is whatever has a quantity. */
export const isGear = ({ system }: Pick<Possession, "system">): boolean => typeof system.quantity === "number";

export const quantityOf = ({ system }: Pick<Possession, "system">): number => Number(system.quantity ?? 0);

/** What was granted goes with its granter: it is not given away, and takes in no other units. */
export const isOwnGear = (item: Possession): boolean => isGear(item) && !valueIn(item.flags, "granted.by.length");

const OF_THE_STACK = { quantity: 0, equipped: true, format: 0 };

/** What Foundry notes on a document or an effect, and our notes of where an item came from. */
const BOOKKEEPING = ["_id", "_stats", "origin", "sort"];
const OWN_NOTES = ["granted", "owes", "shipped"];

/** The flags that play leaves on an item. */
export const STATE_FLAGS = ["uses", "packed"];

/** Other modules' flags. */
function foreignFlags({ stored }: Possession): Data {
  const scopes = Object.entries((stored?.flags ?? {}) as Data);
  return Object.fromEntries(
    scopes.filter(([scope, flags]) => ![SYSTEM_ID, "core"].includes(scope) && !sameJson(flags, {})),
  );
}

/** Whether two are the same thing, however much each has been used. Effects are compared if they are `stored`. */
export const areSameKind = (a: Possession, b: Possession): boolean =>
  a.type === b.type &&
  a.name.trim() === b.name.trim() &&
  sameJson({ ...a.system, ...OF_THE_STACK }, { ...b.system, ...OF_THE_STACK }) &&
  sameJson(a.changes, b.changes) &&
  sameJson(a.stored?.effects ?? [], b.stored?.effects ?? [], BOOKKEEPING) &&
  sameJson(a.flags, b.flags, [...OWN_NOTES, ...STATE_FLAGS]) &&
  sameJson(foreignFlags(a), foreignFlags(b));

/** Whether two are units of the same thing, as much used as each other. */
export const areAlike = (a: Possession, b: Possession): boolean =>
  areSameKind(a, b) && sameJson(spentUsesOf(a), spentUsesOf(b));

/** A stack has one count of uses and one set of grants, so two wands in one would be worth one. Potions are used up. */
function keepsApart(item: Possession): boolean {
  const has = (rule: Data, part: Part, type: string): boolean =>
    storedWords(rule, part).some((word) => word.type === type);
  const isRecharged = (rule: Data): boolean => has(rule, "if", "uses") && !has(rule, "cost", "unit");
  return storedRules(item.system).some(isRecharged) || keysOf(item).length > 0;
}

/** The stack that some units of an item can join with nothing lost. Those that are `returning` left one of them. */
export function stackFor(
  items: readonly Possession[],
  item: Possession,
  quantity: number,
  returning = false,
): Possession | undefined {
  if (keepsApart(item) && !returning) return undefined;
  const left = (one: Possession): boolean => !keepsApart(item) || one.id === item.id;
  return items.find(
    (one) => isOwnGear(one) && left(one) && areAlike(one, item) && quantityOf(one) + quantity <= QUANTITY_MAX,
  );
}
