/** Writes a character's items as some function has rearranged them. */
import { GRANTED, grantedOf, type ItemSource } from "#engine/grants/read.ts";
import { sameJson } from "#engine/json.ts";
import { createEmbedded } from "#host/foundry/documents.ts";
import type { Data } from "#engine/system.ts";
import { sourceOf } from "./library.ts";
import { trackWork } from "#host/work.ts";

/** The option on a write whose grants are already worked out. */
export const GRANTS_SETTLED = "facanhaGrantsSettled";

let tail: Promise<unknown> = Promise.resolve();

function updateOf(before: ItemSource, after: ItemSource): Data[] {
  const fields = Object.entries(after.system).filter(([name, value]) => !sameJson(value, before.system[name]));
  const update: Data = Object.fromEntries(fields.map(([name, value]) => [`system.${name}`, value]));
  if (!sameJson(grantedOf(before), grantedOf(after))) update[GRANTED] = grantedOf(after);
  return Object.keys(update).length ? [{ ...update, _id: after._id }] : [];
}

async function writeEffects(item: Item, before: Data[] = [], after: Data[] = []): Promise<void> {
  const missing = (list: Data[], from: Data[]): Data[] => list.filter((a) => !from.some((b) => sameJson(a, b)));
  const [gone, added] = [missing(before, after).map(({ _id }) => String(_id)), missing(after, before)];
  if (gone.length) await item.deleteEmbeddedDocuments("ActiveEffect", gone);
  if (added.length) await createEmbedded(item, "ActiveEffect", structuredClone(added), { keepId: true });
}

async function writeItems(actor: Actor, before: ItemSource[], after: ItemSource[]): Promise<void> {
  const options = (): Data => ({ [GRANTS_SETTLED]: true });
  const old = new Map(before.map((item) => [item._id, item]));
  const pairs = after.flatMap((item) => {
    const was = old.get(item._id);
    return was && was !== item ? [[was, item] as const] : [];
  });
  const created = after.filter(({ _id }) => !old.has(_id));
  const updates = pairs.flatMap(([was, item]) => updateOf(was, item));
  const deleted = [...old.keys()].filter((id) => !after.some(({ _id }) => _id === id));
  // What comes is written before what goes, so that no maximum dips and takes the current value down with it.
  if (created.length)
    await createEmbedded(actor, "Item", structuredClone(created) as never[], { ...options(), keepId: true });
  if (updates.length) await actor.updateEmbeddedDocuments("Item", updates as never[], options() as never);
  for (const [was, { _id, effects }] of pairs) {
    const item = actor.items.get(_id);
    if (item) await writeEffects(item, was.effects, effects);
  }
  if (deleted.length) await actor.deleteEmbeddedDocuments("Item", deleted, options() as never);
}

/**
 * Stores new items, the data, effects and granters of old ones, and the deletion of those left out. One rearranging
 * runs at a time, so that each starts from what the last one wrote. Gives the items as they were.
 */
export function rearrange(
  actor: Actor,
  change: (items: ItemSource[]) => ItemSource[] | Promise<ItemSource[]>,
): Promise<ItemSource[]> {
  const result = tail.then(async () => {
    const before = actor.items.map(sourceOf);
    await writeItems(actor, before, await change(before));
    return before;
  });
  tail = trackWork(result.catch(() => undefined));
  return result;
}
