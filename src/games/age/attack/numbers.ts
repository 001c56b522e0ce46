/** A weapon's numbers in an actor's hands, for sheets and stat blocks. */
import { total } from "#engine/terms.ts";
import type { Part } from "#age/data/formula.ts";
import { ageCharacter } from "#age/data/snapshot.ts";
import type { WeaponModel } from "#age/data/weapon.ts";
import { attackTerms } from "./rules/hit.ts";
import { situationFromConditions } from "./rules/conditions.ts";
import { statusesOf } from "#engine/character.ts";
import { ruleSettings } from "#age/data/settings.ts";
import { weaponBonus, weaponTest } from "./rules/weapon.ts";

/** What a weapon adds to the dice before any target is considered. */
export const attackBonus = (actor: Actor, weapon: WeaponModel): number => {
  const wielder = ageCharacter(actor);
  const own = attackTerms(
    { ...situationFromConditions(statusesOf(wielder), []), aim: wielder.system.aim },
    ruleSettings(),
  );
  return total([...weaponTest(wielder, weapon).terms, ...own]);
};

export const weaponDamage = (actor: Actor, weapon: WeaponModel): Part[] =>
  weapon.damage(weaponBonus(ageCharacter(actor), weapon));
