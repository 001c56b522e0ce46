/** K4, K5: a weapon in a character's hands, before any target is considered. */
import { total } from "#engine/terms.ts";
import { weaponAttributes, type ATTACK_ATTRIBUTES } from "./hit.ts";
import type { Attribute } from "#age/rules/attributes.ts";
import { bonusTerms, type AgeCharacter } from "#age/character/rules/character.ts";
import { damageFormulas } from "#age/rules/damage.ts";
import type { Gear } from "#age/character/rules/items.ts";
import { readParts, type Part, type StoredPart } from "#age/rules/parts.ts";
import { planTest, type TestChoices, type TestSetup } from "#age/test/rules/roll-test.ts";

export interface Weapon extends Gear {
  kind: "melee" | "ranged" | "thrown" | "crossbow" | "net";
  attackAttribute: "auto" | (typeof ATTACK_ATTRIBUTES)[number];
  damageAttribute: "auto" | "none" | Attribute;
  focus: string;
  /** A printed attack total, which stands for attribute and focus. */
  attack: number | null;
  parts: StoredPart[];
  range: { normal: number | null; maximum: number | null };
  piercing: boolean;
  nonLethal: boolean;
}

declare module "#age/character/rules/items.ts" {
  interface ItemSystems {
    "age-weapon": Weapon;
  }
}

export const attributesOf = ({ kind, attackAttribute, damageAttribute }: Weapon): ReturnType<typeof weaponAttributes> =>
  weaponAttributes({
    ranged: kind !== "melee",
    attack: attackAttribute === "auto" ? null : attackAttribute,
    damage: damageAttribute === "auto" ? null : damageAttribute,
  });

/** The test of an attack, with the weapon's attribute and focus unless others are chosen. */
export function weaponTest(wielder: AgeCharacter, weapon: Weapon, choices: Partial<TestChoices> = {}): TestSetup {
  const { attribute = attributesOf(weapon).attack, focus = weapon.focus, modifier, picks } = choices;
  const setup = planTest(wielder, { attribute, focus, modifier, picks, kind: "attack", mustExceed: true });
  if (weapon.attack === null) return setup;
  const others = setup.terms.slice(1).filter(({ key }) => key !== "Age.Term.focus");
  return { ...setup, terms: [{ key: "Age.Term.printed", value: weapon.attack }, ...others] };
}

/** What the wielder adds to a weapon's damage. */
export function weaponBonus(wielder: AgeCharacter, weapon: Weapon): number {
  const { damage } = attributesOf(weapon);
  return (damage ? wielder.numbers.attributes[damage] : 0) + total(bonusTerms(wielder, "damage"));
}

/** Its damage, with what the wielder adds. */
export const weaponParts = ({ parts }: Weapon, bonus: number): Part[] => damageFormulas(readParts(parts), { bonus });
