/** Gear that a contact has lent. It is marked on the item, so the mark goes wherever the item does. */
import type { Possession } from "#engine/character.ts";

/** A contact gets an item either on loan or for good. */
export const CONTACT_TERMS = ["lent", "kept"] as const;
export type ContactTerms = (typeof CONTACT_TERMS)[number];

/** The flag that holds the lender's name. Gear stacks only with gear whose flags are the same. */
export const LENT_BY = "lentBy";

/** It has no price, since it is not its holder's to sell. */
export const asLent = (item: Possession, lender: string): Possession => ({
  ...item,
  system: { ...item.system, price: 0 },
  flags: { ...item.flags, [LENT_BY]: lender },
});
