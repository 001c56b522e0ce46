/** The items that a word names. */
import { isRecord } from "#engine/json.ts";
import type { Data } from "#engine/system.ts";
import { folded } from "./amount.ts";

/** An item that a word names. */
export interface Reference {
  uuid: string;
  name: string;
  /** Each of these replaces the fields of its name, anywhere in the item's data. */
  detail?: Data;
}

export const recordsIn = (value: unknown): Data[] => [value].flat().filter(isRecord);

export const referencesIn = (word: Data): Reference[] =>
  recordsIn(word.items).flatMap(({ uuid, name, detail }) =>
    typeof uuid === "string" ? { uuid, name: String(name ?? ""), ...(isRecord(detail) && { detail }) } : [],
  );

/** "Código de Honra: dos heróis" and "Armadura Extra (fogo)" without their details, case or accents. */
export const plainName = (name: string): string => folded(name.replace(/[:(×].*/, "")).trim();

/** Whether an item is the one that a word names: it came from there, or it has that name. */
export const isNamedBy = (
  item: { name: string; _stats?: { compendiumSource?: string | null } },
  { uuid, name }: Reference,
): boolean => item._stats?.compendiumSource === uuid || plainName(item.name) === plainName(name);
