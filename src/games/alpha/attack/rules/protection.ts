/** K9: how much of a target's A and protection meets an attack. */
import { oneOf } from "#engine/check.ts";
import { DAMAGE_TAGS, type DamageTag } from "#alpha/rules/characteristics.ts";
import type { Traits } from "#alpha/rules/traits.ts";

/** The ways in which an attack leaves its target less than the usual FD. */
export const SOAKS = ["armour", "armourDie", "noArmour", "extraOnly", "extraOnce", "halfArmour", "noSkill"] as const;

/** With "strip", protection counts one step lower: Invulnerabilidade, Armadura Extra, plain A, no A. */
export type Soak = (typeof SOAKS)[number] | "strip";

export interface Protection {
  extraArmour: boolean;
  vulnerability: boolean;
  invulnerability: boolean;
  /** A counts for nothing. */
  bare: boolean;
}

function meets(list: readonly DamageTag[] | undefined, damageTypes: readonly DamageTag[]): boolean {
  return damageTypes.map((tag) => oneOf("damageTypes", tag, DAMAGE_TAGS)).some((tag) => list?.includes(tag));
}

export function protectionAgainst(
  profile: Traits = {},
  damageTypes: readonly DamageTag[] = [],
  soaks: readonly Soak[] = [],
): Protection {
  const vulnerability = meets(profile.vulnerability, damageTypes);
  let extraArmour = meets(profile.extraArmour, damageTypes);
  let invulnerability = meets(profile.invulnerability, damageTypes);
  let bare = vulnerability || soaks.includes("noArmour");
  if (soaks.includes("strip")) {
    bare ||= !extraArmour && !invulnerability;
    extraArmour = invulnerability;
    invulnerability = false;
  }
  if (soaks.includes("extraOnly") || soaks.includes("extraOnce")) bare ||= !extraArmour;
  return { extraArmour: extraArmour && !bare && !soaks.includes("extraOnce"), vulnerability, invulnerability, bare };
}

/** An FD with nothing but A, or A and its die, leaves no room for a dodge. */
export const allowsDodge = (soaks: readonly Soak[] = []): boolean =>
  !soaks.includes("armour") && !soaks.includes("armourDie");
