/** What an item's rules grant, and which of a character's items came that way. */
import type { Possession } from "#engine/character.ts";
import { SYSTEM_ID, type Data } from "#engine/system.ts";
import { isRecord, valueIn } from "#engine/json.ts";
import { folded } from "#engine/powers/amount.ts";
import { recordsIn, referencesIn, type Reference } from "#engine/powers/references.ts";

export { fitsType, isNamedBy, plainName, referencesIn, type Reference } from "#engine/powers/references.ts";

/** An item as Foundry stores it. */
export interface ItemSource {
  _id: string;
  name: string;
  type: string;
  img?: string | null;
  sort?: number;
  system: Data;
  effects?: Data[];
  flags?: Data;
  _stats?: { compendiumSource?: string | null };
}

export interface Grant {
  /** The stored rule that it is a word of. */
  rule: Data;
  references: Reference[];
  /** How many are chosen; null if all come. */
  count: number | null;
}

/** At `flags.facanha.granted` of an item that was granted. */
export interface Granted {
  /** Each granter's id, with the key of its reference. */
  by: { id: string; key: string }[];
  /** The character had it before, and keeps it when its granters go. */
  bought: boolean;
}

export const GRANTED = `flags.${SYSTEM_ID}.granted`;

/** At `flags.facanha.packed` of a granter on its way to another character: what it had granted, as that then was. */
export interface Packed {
  key: string;
  item: Omit<ItemSource, "_id">;
}

export const PACKED = `flags.${SYSTEM_ID}.packed`;

export function packedIn(item: { flags?: object }): Packed[] | undefined {
  const packed = valueIn(item, PACKED);
  return Array.isArray(packed) ? packed.filter((one) => isRecord(one) && isRecord(one.item)) : undefined;
}

export const keyOf = ({ uuid, name }: Reference): string => `${uuid} ${name}`;

/** Those of a rule that is being mended count too, so that a slip in the editor takes nothing away. */
export function grantsOf({ system }: { system?: object }): Grant[] {
  const grants: Grant[] = [];
  for (const rule of recordsIn((system as Data | undefined)?.rules)) {
    for (const word of rule.off === true ? [] : recordsIn(rule.do)) {
      if (word.type !== "grant" && word.type !== "grantChoice") continue;
      const references = referencesIn(word);
      const count = word.type === "grant" ? null : Math.min(Number(word.count ?? 1), references.length);
      grants.push({ rule, references, count });
    }
  }
  return grants;
}

export const keysOf = (item: { system?: object }): string[] =>
  grantsOf(item).flatMap(({ references }) => references.map(keyOf));

export function grantedOf(item: { flags?: object }): Granted {
  const { by, bought } = (valueIn(item, GRANTED) ?? {}) as Data;
  return { by: recordsIn(by).map(({ id, key }) => ({ id: String(id), key: String(key) })), bought: bought === true };
}

export const isGrantedAs = (item: ItemSource, granter: ItemSource, reference: Reference): boolean =>
  grantedOf(item).by.some(({ id, key }) => id === granter._id && key === keyOf(reference));

/** Whether the switches that a grant depends on stand as it asks. `switches` are the keys of those that are on. */
export const isAwake = ({ rule }: Grant, granter: string, switches: readonly string[]): boolean =>
  recordsIn(rule.if).every(
    ({ type, label, not }) =>
      type !== "switch" || switches.includes(`${granter}:${folded(String(label ?? "").trim())}`) !== (not === true),
  );

/** An item as the rules read it. Its Active Effects are left out. */
export const asPossession = ({ _id: id, name, type, system, flags = {} }: ItemSource): Possession => ({
  id,
  name,
  type,
  system,
  flags,
  active: true,
  changes: [],
});
