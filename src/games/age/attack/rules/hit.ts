import type { Attribute } from "#age/rules/attributes.ts";
import { entry, measure, whole } from "#engine/check.ts";
import { type RuleSettings, setting } from "#age/rules/settings.ts";
import { term, termsOf } from "#age/rules/terms.ts";
import type { Term } from "#engine/terms.ts";
import { type Dice, resolveTest, type TestOutcome } from "#age/rules/test.ts";

/** K4: the attributes that a weapon or power may name for its attack. */
export const ATTACK_ATTRIBUTES = ["strength", "dexterity", "intelligence", "perception"] as const;
/** K6: the most that Mirar stacks to. */
export const AIM_MAX = 3;
/** K6: what Defender adds to Defesa. */
export const DEFEND_BONUS = 2;
/** K9: what cover adds to Defesa: none, then up to 25%, 50%, 75% and 99%. */
export const COVER = { none: 0, quarter: 1, half: 2, threeQuarters: 3, almostTotal: 4 } as const;
export type Cover = keyof typeof COVER;

export type RangeBand = "normal" | "long" | "out";

/** What bears on one attack against one target. Anything left out does not apply. */
export interface Situation {
  ranged?: boolean;
  /** K6: Mirar actions saved up. */
  aim?: number;
  range?: RangeBand;
  /** K8: the state of the target. */
  prone?: boolean;
  disarmed?: boolean;
  surprised?: boolean;
  outnumbered?: boolean;
  inMelee?: boolean;
  /** K8: the attacker's troubles. */
  poorFooting?: boolean;
  poorSight?: boolean;
  /** K10: the place, whether the attacker has a swim speed, and the weapon. */
  underwater?: boolean;
  swims?: boolean;
  piercing?: boolean;
  thrown?: boolean;
  crossbow?: boolean;
  net?: boolean;
}

/** K4, K5: FOR in melee and DES at range, unless the weapon names another. `damage: "none"` adds no attribute. */
export function weaponAttributes(weapon: {
  ranged?: boolean;
  attack?: Attribute | "" | null;
  damage?: Attribute | "none" | "" | null;
}): { attack: Attribute; damage: Attribute | null } {
  const usual = weapon.ranged ? "dexterity" : "strength";
  return { attack: weapon.attack || usual, damage: weapon.damage === "none" ? null : weapon.damage || usual };
}

/**
 * K7, K10: where a distance falls. A single range, in either field, is the maximum; so is the normal range under
 * water. With no range (0 or null) or an unknown distance (null), the band is normal.
 */
export function rangeBand(shot: {
  distance: number | null;
  normal?: number | null;
  max?: number | null;
  underwater?: boolean;
}): RangeBand {
  const distance = measure("distance", shot.distance ?? 0);
  const max = measure("max", shot.max ?? 0);
  const normal = measure("normal", shot.normal ?? 0) || max || Infinity;
  if (distance <= normal) return "normal";
  return distance <= max && !shot.underwater ? "long" : "out";
}

/**
 * K6–K8, K10: what the situation adds to an attack. Water is a disadvantage like the others; range and Mirar
 * always count. An attack allowed beyond its maximum range takes the penalty for long range.
 */
export function attackTerms(situation: Situation, settings: Partial<RuleSettings> = {}): Term[] {
  const { ranged, piercing, aim = 0, range = "normal" } = situation;
  const suitsWater = ranged
    ? situation.crossbow || situation.net || (situation.thrown && piercing)
    : situation.swims || piercing;
  const each = (value: number, facts: Record<string, boolean | undefined>): Term[] =>
    Object.keys(facts)
      .filter((id) => facts[id])
      .slice(0, setting(settings, "stackAdvantage") ? undefined : 1)
      .map((id) => term(id, value));
  return [
    ...termsOf({
      aim: Math.min(whole("aim", aim, 0), AIM_MAX),
      range: entry("range", { normal: 0, long: -2, out: -2 }, range),
    }),
    ...each(1, {
      prone: situation.prone && !ranged,
      disarmed: situation.disarmed,
      surprised: situation.surprised,
      outnumbered: situation.outnumbered,
    }),
    ...each(-1, {
      inMelee: situation.inMelee && ranged,
      poorFooting: situation.poorFooting,
      poorSight: situation.poorSight,
      underwater: situation.underwater && !suitsWater,
    }),
  ];
}

/** K9: the Defesa that one attack must beat. */
export function coveredDefense(defense: number, cover: Cover = "none"): number {
  return defense + entry("cover", COVER, cover);
}

/**
 * K4: one roll against several targets, each with its Defesa (null if unknown) and any modifier of its own.
 * The attack gives its PF once, if it hits anyone; with no targets, it shows what a hit would give.
 */
export function resolveAttack(
  attack: {
    dice: Readonly<Dice>;
    modifier: number;
    stuntBonus?: number;
    targets: readonly { defense: number | null; modifier?: number }[];
  },
  settings: Partial<RuleSettings> = {},
): { total: number; stuntPoints: number; targets: TestOutcome[] } {
  const against = (target: number | null, more = 0): TestOutcome =>
    resolveTest({ ...attack, modifier: attack.modifier + more, target, mustExceed: true }, settings);
  const { total, stuntPoints } = against(null);
  const targets = attack.targets.map(({ defense, modifier }) => against(defense, modifier));
  const missed = targets.length > 0 && targets.every(({ success }) => success === false);
  return { total, stuntPoints: missed ? 0 : stuntPoints, targets };
}
