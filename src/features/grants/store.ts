/**
 * Writes a character's items as some function has rearranged them. That takes several writes, so the first one leaves
 * on the actor all that is still to do, and whoever comes next finishes it if this tab closes.
 */
import { POOLS, POOL_PATHS, type PoolName } from "#engine/character.ts";
import type { ItemSource } from "#engine/grants/read.ts";
import { isRecord, sameJson } from "#engine/json.ts";
import { SYSTEM_ID, type Data } from "#engine/system.ts";
import { characterOf } from "#host/data/character.ts";
import { planned } from "#host/executor/store.ts";
import { createEmbedded, flagOf, storedAt, write } from "#host/foundry/documents.ts";
import { trackWork } from "#host/work.ts";
import { sourceOf } from "./library.ts";

/** The option on a write whose grants are already worked out. */
export const GRANTS_SETTLED = "facanhaGrantsSettled";

const UNDER_WAY = `flags.${SYSTEM_ID}.underWay`;

export type PoolValues = Partial<Record<PoolName, number | null>>;

export interface Rearranging {
  /** The items afterwards. One that is left alone stays the same object. */
  items: ItemSource[];
  /** The actor's own values, by path. They are stored only if the rest will be. */
  values?: Data;
  /** What pools come to, null for full. Any other stays full if it was. */
  pools?: PoolValues;
  /** Effects to put on the actor. */
  effects?: Data[];
  /** Items that keep their ids are replaced whole, and not updated. */
  whole?: boolean;
}

interface Writes {
  /** A token starts with its base actor's flags, and a copy with the original's. */
  actor: string;
  replaced: string[];
  created: ItemSource[];
  updates: Data[];
  deleted: string[];
  effects: Data[];
  pools: PoolValues;
}

/** The stored values of the pools that are full, and hide no wound. */
export function fullPools(actor: Actor): PoolValues {
  const character = characterOf(actor);
  const full = POOLS.filter(
    (name) => character && character[name].value === character[name].max && !character.hiddenWounds[name],
  );
  return Object.fromEntries(full.map((name) => [name, storedAt(actor, POOL_PATHS[name])]));
}

function updateOf(before: ItemSource, after: ItemSource): Data[] {
  const changed = (path: string, was: unknown = {}, now: unknown = {}): [string, unknown][] =>
    Object.entries(now as Data).flatMap(([name, value]) =>
      sameJson(value, (was as Data)[name]) ? [] : [[`${path}.${name}`, value]],
    );
  const fields = [
    ...changed("system", before.system, after.system),
    ...changed(`flags.${SYSTEM_ID}`, before.flags?.[SYSTEM_ID], after.flags?.[SYSTEM_ID]),
  ];
  return fields.length ? [{ ...Object.fromEntries(fields), _id: after._id }] : [];
}

function writesFor(actor: Actor, before: ItemSource[], { items, pools, effects = [], whole }: Rearranging): Writes {
  const old = new Map(before.map((item) => [item._id, item]));
  const changed = items.filter((item) => old.has(item._id) && old.get(item._id) !== item);
  const full = Object.keys(fullPools(actor)).map((name) => [name, null]);
  return {
    actor: actor.uuid,
    replaced: whole ? changed.map(({ _id }) => _id) : [],
    created: items.filter((item) => !old.has(item._id) || (whole && changed.includes(item))),
    updates: whole ? [] : changed.flatMap((item) => updateOf(old.get(item._id) ?? item, item)),
    deleted: [...old.keys()].filter((id) => !items.some(({ _id }) => _id === id)),
    effects: effects.map((effect) => ({ ...effect, _id: foundry.utils.randomID() })),
    pools: { ...Object.fromEntries(full), ...pools },
  };
}

/** Safe to repeat. */
async function writeEmbedded(actor: Actor, writes: Writes): Promise<void> {
  const options = (): Data => ({ [GRANTS_SETTLED]: true, keepId: true });
  const remove = async (ids: string[]): Promise<unknown> => {
    const held = ids.filter((id) => actor.items.has(id));
    return held.length && actor.deleteEmbeddedDocuments("Item", held, options() as never);
  };
  await remove(writes.replaced);
  // What comes is written before what goes, so that no maximum dips and takes the current value down with it.
  const created = writes.created.filter(({ _id }) => !actor.items.has(_id));
  if (created.length) await createEmbedded(actor, "Item", structuredClone(created) as never[], options());
  const updates = writes.updates.filter(({ _id }) => actor.items.has(String(_id)));
  if (updates.length) await actor.updateEmbeddedDocuments("Item", updates as never[], options() as never);
  await remove(writes.deleted);
  const effects = writes.effects.filter(({ _id }) => !actor.effects.has(String(_id)));
  if (effects.length) await createEmbedded(actor, "ActiveEffect", effects, { keepId: true });
}

/** A pool that stays full holds null meanwhile, which follows any maximum. One that was hit meanwhile is left so. */
function poolUpdate(actor: Actor, pools: PoolValues): Data {
  const update: Data = {};
  for (const name of POOLS) {
    const [path, value] = [POOL_PATHS[name], pools[name]];
    if (typeof value === "number") update[path] = value;
    else if (value === null && storedAt(actor, path) === null) update[path] = characterOf(actor)?.[name].max;
  }
  return update;
}

async function finish(actor: Actor, writes: Writes): Promise<void> {
  try {
    await writeEmbedded(actor, writes);
  } finally {
    // What Foundry refuses now, it would refuse at every later try.
    await write(actor, { ...poolUpdate(actor, writes.pools), [UNDER_WAY]: null });
  }
}

/** It is stored as text, since Foundry would split its keys at their dots. */
export function writesUnderWay(actor: Actor): Writes | undefined {
  const text = flagOf(actor, "underWay");
  const writes: unknown = typeof text === "string" && JSON.parse(text);
  // The double cast: only `store` writes this flag.
  return isRecord(writes) && writes.actor === actor.uuid ? (writes as unknown as Writes) : undefined;
}

async function store(actor: Actor, before: ItemSource[], rearranging: Rearranging): Promise<void> {
  const writes = writesFor(actor, before, rearranging);
  const { replaced, created, updates, deleted, effects, pools } = writes;
  const { values } = rearranging;
  const count = [replaced, created, updates, deleted, effects].filter(({ length }) => length).length;
  const isOneWrite = count < 2 && !values && !rearranging.pools;
  if (isOneWrite) return writeEmbedded(actor, writes);
  const following = POOLS.filter((name) => pools[name] === null).map((name) => [POOL_PATHS[name], null]);
  const first = { ...values, ...Object.fromEntries(following), [UNDER_WAY]: JSON.stringify(writes) };
  await write(actor, first, values ? {} : planned());
  // An update that is refused resolves without writing.
  if (writesUnderWay(actor)) await finish(actor, writes);
}

let tail: Promise<unknown> = Promise.resolve();

/**
 * Stores all of a change or, in the end, none of it. One rearranging runs at a time, so that each starts from what the
 * last one wrote. Gives the items as they were.
 */
export function rearrange(
  actor: Actor,
  change: (items: ItemSource[]) => Rearranging | Promise<Rearranging>,
): Promise<ItemSource[]> {
  const result = tail.then(async () => {
    const unfinished = writesUnderWay(actor);
    if (unfinished) await finish(actor, unfinished);
    const before = actor.items.map(sourceOf);
    await store(actor, before, await change(before));
    return before;
  });
  tail = trackWork(result.catch(() => undefined));
  return result;
}
