import type { Possession, Character } from "#engine/character.ts";
import { Impossible } from "#engine/procedure.ts";

/** Branca, Negra, and the five elements of Magia Elemental. */
export const SCHOOLS = ["white", "black", "water", "air", "fire", "earth", "spirit"] as const;
export type School = (typeof SCHOOLS)[number];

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
