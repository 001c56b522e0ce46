/** What AGE's items store, as the rules read it. */
import type { Possession } from "#engine/character.ts";
import type { Stamp } from "#engine/time.ts";
import type { Attribute } from "#age/rules/attributes.ts";
import type { WeeklyResults, Trauma } from "#age/rules/harm.ts";

/** The focuses that a rule calls for. Rules go by this and never by the name, which users may change. */
export const FOCUS_ROLES = ["none", "initiative", "healing", "perseverance", "spellpower"] as const;
export type FocusRole = (typeof FOCUS_ROLES)[number];

export interface Gear {
  quantity: number;
  weight: number;
  count: number | null;
  equipped: boolean;
}

/** H5–H7. */
export interface TraumaSystem extends WeeklyResults {
  kind: Trauma;
  /** How long a coma or an amnesia has lasted. */
  elapsed: Stamp & { seconds: number };
  /** The weekly tests made so far. */
  weeks: number;
  /** It takes no more tests: a coma that killed, or an amnesia that became permanent. */
  permanent: boolean;
}

/** By item type. The file of a rule that reads another type adds it here. */
export interface ItemSystems {
  "age-focus": { attribute: Attribute; role: FocusRole; key: string };
  "age-gear": Gear;
  "age-armor": Gear & { reduction: number };
  "age-shield": Gear & { defense: number };
  "age-wound": { scope: string; penalty: number };
  "age-trauma": TraumaSystem;
}

export type ItemOf<Type extends keyof ItemSystems> = Possession<ItemSystems[Type]>;

/** A character's items of one type, in the sheet's order. */
export const itemsOfType = <Type extends keyof ItemSystems>(
  { items }: { items: readonly Pick<Possession<unknown>, "type">[] },
  type: Type,
): ItemOf<Type>[] => items.filter((item) => item.type === type) as ItemOf<Type>[];
