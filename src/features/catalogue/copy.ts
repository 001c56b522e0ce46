/** An entry of the catalogue on its way to a sheet. */
import type { ItemSource } from "#engine/grants/read.ts";
import { SYSTEM_ID, type Data } from "#engine/system.ts";
import { flagOf } from "#host/foundry/documents.ts";
import { isShipped } from "./catalogue.ts";

/**
 * Which entry a copy is of, and what that then was, by which Atualizar pelo compêndio tells the owner's edits from the
 * entry's. The build stamps ours, and an owned item passes its own on.
 */
export function stampFor(item: Item): unknown {
  if (item.parent || !item.id || isShipped(item.uuid)) return flagOf(item, "shipped");
  return JSON.stringify({ uuid: item.uuid, system: item._source.system });
}

/** An item's data, ready to join a sheet: it keeps its id, and belongs to no folder or granter. */
export function copyOfItem(item: Item): ItemSource {
  // The double cast: the League's types know only the sub-types declared to them at compile time.
  const { _id, name, type, img, system, effects, flags = {}, _stats } = item.toObject() as unknown as ItemSource;
  const { granted: _granted, ...own } = (flags[SYSTEM_ID] ?? {}) as Data;
  const shipped = stampFor(item);
  if (shipped) own.shipped = shipped;
  const compendiumSource = item.pack && !item.parent ? item.uuid : (_stats?.compendiumSource ?? null);
  return { _id, name, type, img, system, effects, flags: { ...flags, [SYSTEM_ID]: own }, _stats: { compendiumSource } };
}
