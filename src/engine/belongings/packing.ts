/** What an item takes along when it changes hands. */
import type { Possession } from "#engine/character.ts";
import { grantedOf, keysOf, type Packed } from "#engine/grants/read.ts";
import { SYSTEM_ID, type Data } from "#engine/system.ts";

function packedBy(items: readonly Possession[], granter: Possession, line: readonly string[]): Packed[] {
  return items.flatMap((item) => {
    const { id, name, type, img, system, stored } = item;
    const links = grantedOf({ flags: { [SYSTEM_ID]: item.flags } }).by.filter((link) => link.id === granter.id);
    if (!links.length || line.includes(id)) return [];
    const flags = { ...(stored?.flags as Data), [SYSTEM_ID]: travellingFlags(items, item, line) };
    const effects = (stored?.effects ?? []) as Data[];
    return links.map(({ key }) => ({ key, item: { name, type, img, system, effects, flags } }));
  });
}

/** An item's flags, with what it has granted among `items` packed in them, and without its own granters. */
export function travellingFlags(items: readonly Possession[], item: Possession, line: readonly string[] = []): Data {
  const { granted: _granted, owes: _owes, ...flags } = item.flags;
  return keysOf(item).length ? { ...flags, packed: packedBy(items, item, [...line, item.id]) } : flags;
}
