/** A weapon's numbers in an actor's hands, for sheets and stat blocks. */
import { total } from "../../core/engine/terms.ts";
import type { Part } from "../data/formula.ts";
import { ageCharacter } from "../data/snapshot.ts";
import type { WeaponModel } from "../data/weapon.ts";
import { attackTerms } from "../rules/attack.ts";
import { factsBetween } from "../rules/attacking.ts";
import { ruleSettings } from "../settings.ts";
import { weaponBonus, weaponTest } from "../rules/weapon.ts";

/** What a weapon adds to the dice before any target is considered. */
export const attackBonus = (actor: Actor, weapon: WeaponModel): number => {
  const wielder = ageCharacter(actor);
  const own = attackTerms({ ...factsBetween(wielder, null), aim: wielder.system.aim }, ruleSettings());
  return total([...weaponTest(wielder, weapon).terms, ...own]);
};

export const weaponDamage = (actor: Actor, weapon: WeaponModel): Part[] =>
  weapon.damage(weaponBonus(ageCharacter(actor), weapon));
