/** The write that makes an item grant something also marks it as owing that, so a tab that closes next loses nothing. */
import { POOLS, POOL_PATHS } from "#engine/character.ts";
import { withGrants, withoutOrphans } from "#engine/grants/bring.ts";
import { grantedOf, grantsOf, keyOf, keysOf, packedIn, type ItemSource } from "#engine/grants/read.ts";
import { isRecord, valueIn, withValue } from "#engine/json.ts";
import { SYSTEM_ID, type Data } from "#engine/system.ts";
import { characterOf } from "#host/data/character.ts";
import { editSource, storedAt, valueAt } from "#host/foundry/documents.ts";
import { rulesetOf } from "#host/ruleset.ts";
import { warnLost } from "./choose.ts";
import { libraryFor } from "./library.ts";
import { fullPools, GRANTS_SETTLED, rearrange, writesUnderWay, type PoolValues } from "./store.ts";

const OWES = `flags.${SYSTEM_ID}.owes`;

interface Debt {
  /** The keys that it granted before, whose items its owner may have deleted. */
  known: string[];
  /** The stored values of its owner's pools that were full. */
  full: PoolValues;
}

function debtOf(item: { flags?: object }): Debt | undefined {
  const { known, full } = (valueIn(item, OWES) ?? {}) as Data;
  return Array.isArray(known) ? { known, full: isRecord(full) ? full : {} } : undefined;
}

export const isOwing = (item: Item): boolean => Boolean(debtOf(item));

/** For an item about to be created. */
export function oweOnCreation(item: Item, options: object): void {
  if (item.actor && !(options as Data)[GRANTS_SETTLED] && keysOf(item._source).length)
    editSource(item, { [OWES]: { known: [], full: fullPools(item.actor) } });
}

/** For an item about to be updated. Edits the update in place. */
export function oweOnUpdate(item: Item, changed: object, options: object): void {
  if (!item.actor || (options as Data)[GRANTS_SETTLED] || debtOf(item)) return;
  const known = keysOf(item._source);
  if (keysOf(changed).some((key) => !known.includes(key)))
    foundry.utils.setProperty(changed, OWES, { known, full: fullPools(item.actor) });
}

/**
 * For an actor's update that carries items, whose own callbacks Foundry does not run. Edits the update in place. An
 * import or a migration writes a whole character, which holds what its owner chose to keep.
 */
export function oweInOwnersUpdate(actor: Actor, changed: object, options: object): void {
  const { items } = changed as Data;
  const { recursive, diff } = options as Data;
  if (!Array.isArray(items) || recursive === false || diff === false || valueAt(changed, "system.format")) return;
  const entries = items.filter(isRecord);
  const givers = entries.flatMap((entry) => grantedOf(entry).by.map(({ id }) => id));
  const owing = (entry: Data): Data => {
    const own = foundry.utils.expandObject(structuredClone(entry)) as Data;
    const held = actor.items.get(String(entry._id));
    if (held) oweOnUpdate(held, own, options);
    else if (keysOf(own).length && !givers.includes(String(entry._id)))
      foundry.utils.setProperty(own, OWES, { known: [], full: fullPools(actor) });
    return own;
  };
  Object.assign(changed, { items: items.map((entry: unknown) => (isRecord(entry) ? owing(entry) : entry)) });
}

/** The pools that were full when a debt was made, and have not been written since. */
function stillFull(actor: Actor, debts: readonly Debt[]): PoolValues {
  const isFull = POOLS.filter((name) => debts.some(({ full }) => full[name] === storedAt(actor, POOL_PATHS[name])));
  return Object.fromEntries(isFull.map((name) => [name, null]));
}

/**
 * Brings what a character's items owe, and takes away what nothing grants any more. `together` are the ids that came
 * in one write. Gives the items as they were.
 */
export function settleGrants(actor: Actor, together: readonly string[] = []): Promise<ItemSource[]> {
  return rearrange(actor, async (items) => {
    const ruleset = rulesetOf(actor);
    const debts = new Map(items.flatMap((item) => (debtOf(item) ? [[item, debtOf(item) as Debt] as const] : [])));
    if (!ruleset || !debts.size) return { items: withoutOrphans(items) };
    const library = await libraryFor(ruleset, [...debts.keys()]);
    for (const [granter, { known }] of debts) {
      const due = grantsOf(granter).flatMap(({ references, count }) => (count === null ? references : []));
      const lost = due.filter((one) => !known.includes(keyOf(one)) && !library.itemAt(one.uuid));
      if (!packedIn(granter)) warnLost(granter, lost);
    }
    const known = new Map([...debts].map(([{ _id }, debt]) => [_id, debt.known]));
    const granted = withoutOrphans(withGrants(library, items, known, together));
    return {
      items: granted.map((item) => (known.has(item._id) ? withValue(item, OWES, null) : item)),
      pools: stillFull(actor, [...debts.values()]),
    };
  });
}

export function isUnsettled(actor: Actor): boolean {
  // The cast: see `sourceOf`. These are only read, so they need no copying.
  const items = actor.items.map(({ _source }) => _source as unknown as ItemSource);
  const kept = withoutOrphans(items);
  return Boolean(writesUnderWay(actor)) || items.some((item, index) => debtOf(item) ?? item !== kept[index]);
}

/** The unlinked tokens that hold items, or writes under way, of their own. */
function tokensApart(): TokenDocument[] {
  const hasOwn = ({ _source }: TokenDocument): boolean =>
    Boolean(valueAt(_source, "delta.items.length") || valueAt(_source, `delta.flags.${SYSTEM_ID}.underWay`));
  return game.scenes.contents.flatMap(({ tokens }) => tokens.filter((one) => !one.actorLink && hasOwn(one)));
}

async function settleIfDue(actor: Actor | null): Promise<void> {
  if (actor?.isOwner && characterOf(actor) && isUnsettled(actor)) await settleGrants(actor).catch(console.error);
}

/** A token that has edited or used a granted item holds its own copy, which outlives its base actor's. */
export async function settleTokensOf(base: Actor): Promise<void> {
  for (const token of base.isToken ? [] : tokensApart()) if (token.actorId === base.id) await settleIfDue(token.actor);
}

/** Finishes what closed tabs left on the characters that this user owns. Tokens come last, since they inherit. */
export async function catchUpOnItems(): Promise<void> {
  for (const actor of game.actors.contents) await settleIfDue(actor);
  for (const token of tokensApart()) await settleIfDue(token.actor);
}
