import type { Possession, Character } from "#engine/character.ts";
import { Impossible } from "#engine/procedure.ts";
import type { DamageTag } from "./characteristics.ts";

export const SPELL_EFFECTS = ["none", "attack", "healing"] as const;

/** Branca, Negra, and the five elements of Magia Elemental. */
export const SCHOOLS = ["white", "black", "water", "air", "fire", "earth", "spirit"] as const;
export type School = (typeof SCHOOLS)[number];

/** The fields that format 1 had in place of rules. `cost` still counts for a spell that has no rule of use. */
export interface OldSpell {
  cost: number;
  effect: (typeof SPELL_EFFECTS)[number];
  /** `power` stands for the caster's PdF unless null, and `bonus` is added to FA. */
  attack: { power: number | null; bonus: number; damageType: DamageTag };
  /** So many dice plus `bonus`, in PV. Only a spell that `revives` reaches the dead (D5). */
  healing: { dice: number; bonus: number; revives: boolean };
}

/** Any one of its schools lets a character cast it. One with no school needs none. */
export type Spell = Possession<{ cost: number; schools: School[] }>;

export function findSpell({ items }: Character, id: string | undefined): Spell | undefined {
  const item: Possession<unknown> | undefined = items.find((one) => one.id === id && one.type === "alpha-spell");
  return item as Spell | undefined;
}

/** One of a character's spells, by id. */
export function spellOf(character: Character, id: string): Spell {
  const spell = findSpell(character, id);
  if (!spell) throw new Impossible("Alpha.Power.NoSpell");
  return spell;
}
