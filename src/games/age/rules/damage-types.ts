/** Kinds of damage, and what resistance, immunity and weakness make of them. */
import type { Word } from "#engine/powers/rule.ts";
import type { DamagePart } from "./damage.ts";

export const DAMAGE_TYPES = ["physical", "fire", "cold", "lightning", "acid", "poison", "holy", "shadow"] as const;
export type DamageType = (typeof DAMAGE_TYPES)[number];

export const AFFINITIES = ["resistant", "immune", "weak"] as const;
const FACTORS = { resistant: 0.5, immune: 0, weak: 2 };

/** What each type of damage is multiplied by, where that is not 1. */
export type Affinities = Partial<Record<DamageType, number>>;

/** Each affinity counts once for a type, so resistance and weakness cancel out. */
export function affinitiesIn(words: readonly Word[]): Affinities {
  const own = words.filter(({ type }) => type === "affinity");
  if (!own.length) return {};
  const factorOf = (type: DamageType): number =>
    AFFINITIES.reduce(
      (factor, how) =>
        own.some((word) => word.how === how && [word.damageTypes].flat().includes(type))
          ? factor * FACTORS[how]
          : factor,
      1,
    );
  return Object.fromEntries(DAMAGE_TYPES.flatMap((type) => (factorOf(type) === 1 ? [] : [[type, factorOf(type)]])));
}

/** Some parts once a character's affinities have acted, which is before RD. */
export const withAffinities = (parts: readonly DamagePart[], affinities: Affinities = {}): DamagePart[] =>
  parts.map((part) => {
    const factor = affinities[part.type ?? "physical"];
    return factor === undefined ? part : { amount: Math.floor(part.amount * factor), penetrating: part.penetrating };
  });
