import { flag, group, text, whole } from "#host/data/fields.ts";
import { storedAt } from "#host/foundry/documents.ts";

/** One line of a hero's `system.growth`. */
export interface Purchase {
  /** For an item, the id that it got. */
  id: string;
  /** The item's name. */
  name: string;
  /** The id of the score, or of the item, that was raised, and what it came to. */
  score: string;
  raised: string;
  to: number;
  /** In points or Evoluções. */
  cost: number;
  /** On the world clock. */
  at: number;
  refunded: boolean;
}

export const growthField = (): foundry.data.fields.DataField.Any =>
  new foundry.data.fields.ArrayField(
    group({
      id: text(),
      name: text(),
      score: text(),
      raised: text(),
      to: whole(0, 999),
      cost: whole(-999, 999),
      at: whole(Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER),
      refunded: flag(),
    }),
  );

/** Oldest first. */
export const purchasesBy = (actor: Actor): readonly Purchase[] =>
  (storedAt(actor, "system.growth") ?? []) as Purchase[];
