import type { Possession } from "../../core/engine/character.ts";
import { Impossible } from "../../core/engine/procedure.ts";
import type { AlphaCharacter } from "./character.ts";
import type { DamageTag } from "./characteristics.ts";

export const SPELL_EFFECTS = ["none", "attack", "healing"] as const;

/** C5: a cost in PM, with an optional attack or healing. */
export interface SpellSystem {
  cost: number;
  effect: (typeof SPELL_EFFECTS)[number];
  /** A ranged attack tagged as magic. `power` stands for the caster's PdF unless null, and `bonus` is added to FA. */
  attack: { power: number | null; bonus: number; damageType: DamageTag };
  /** So many dice plus `bonus`, in PV. Only a spell that `revives` reaches the dead (D5). */
  healing: { dice: number; bonus: number; revives: boolean };
}

export type Spell = Possession<SpellSystem>;

/** One of a character's spells, by id. */
export function spellOf({ items }: AlphaCharacter, id: string): Spell {
  const item: Possession<unknown> | undefined = items.find((one) => one.id === id && one.type === "alpha-spell");
  if (!item) throw new Impossible("Alpha.Power.NoSpell");
  return item as Spell;
}
