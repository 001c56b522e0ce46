/** The items that a word names. */
import { isRecord } from "#engine/json.ts";
import type { Data } from "#engine/system.ts";
import { folded } from "./amount.ts";

/** An item that a word names. */
export interface Reference {
  uuid: string;
  name: string;
  /** The item's type, where the word has kept it. A spell and a trait may have the same name. */
  type?: string;
  /** Each of these replaces the fields of its name, anywhere in the item's data. */
  detail?: Data;
}

export const recordsIn = (value: unknown): Data[] => [value].flat().filter(isRecord);

export const referencesIn = (word: Data): Reference[] =>
  recordsIn(word.items).flatMap(({ uuid, name, type, detail }) => {
    if (typeof uuid !== "string") return [];
    const reference: Reference = { uuid, name: String(name ?? "") };
    if (typeof type === "string") reference.type = type;
    if (isRecord(detail)) reference.detail = detail;
    return reference;
  });

/** "Código de Honra: dos heróis" and "Armadura Extra (fogo)" without their details, case or accents. */
export const plainName = (name: string): string => folded(name.replace(/[:(×].*/, "")).trim();

const isSpell = (type: string): boolean => type.endsWith("-spell");

/** Whether an item of some type could be the one that a word names: a spell is never taken for a trait. */
export const fitsType = (type: string, wanted: Pick<Reference, "type">): boolean =>
  wanted.type === undefined || isSpell(type) === isSpell(wanted.type);

/** Whether an item is the one that a word names: it came from there, or it is such an item and has that name. */
export const isNamedBy = (
  item: { name: string; type: string; _stats?: { compendiumSource?: string | null } },
  reference: Reference,
): boolean =>
  item._stats?.compendiumSource === reference.uuid ||
  (fitsType(item.type, reference) && plainName(item.name) === plainName(reference.name));
