import { WEAPON_ATTACK } from "#age/attack/rules/weapon-attack.ts";
import type { Fighting } from "#engine/battle/fighting.ts";
import type { AgeCharacter } from "#age/character/rules/character.ts";
import { itemsOfType } from "#age/character/rules/items.ts";
import type { RuleSettings } from "#age/rules/settings.ts";

export const FIGHTING: Fighting<AgeCharacter, RuleSettings> = {
  attacks: (character) =>
    itemsOfType(character, "age-weapon").flatMap(({ id, name, active }) => (active ? { id, name } : [])),
  attack: WEAPON_ATTACK,
};
