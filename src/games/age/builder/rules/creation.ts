import { type Attribute, ATTRIBUTES } from "#age/rules/attributes.ts";
import { integer, whole } from "#engine/check.ts";
import { type RuleSettings, setting } from "#age/rules/settings.ts";
import { sum } from "#age/rules/terms.ts";

/** C10: prices in Evoluções. */
export const EVOLUTION_COSTS = { attribute: 2, focus: 1, talent: 1 } as const;

/**
 * C10: a hero against the starting budget and the Evoluções earned. `spent` is how many Evoluções the sheet takes:
 * whatever is beyond the budget, or above the starting maximum of an attribute, must have been bought.
 *
 * `advice` is empty when all adds up, and never blocks. Its ids are pointsLeft, focusesLeft, talentsLeft and
 * evolutionsLeft and, when the Evoluções do not cover the sheet, pointsOver, overMax (points above the maximum),
 * focusesOver, talentsOver and evolutionsOver.
 */
export function creationAdvice(
  hero: { attributes: Record<Attribute, number>; focuses: number; talents: number; evolutions?: number },
  settings: Partial<RuleSettings> = {},
): { points: number; spent: number; advice: { id: string; value: number }[] } {
  const above = (value: number, limit: number): number => Math.max(0, value - limit);
  const values = ATTRIBUTES.map((attribute) => integer(attribute, hero.attributes[attribute]));
  const points = sum(values);
  const evolutions = whole("evolutions", hero.evolutions ?? 0);
  const budget = setting(settings, "creationPoints");
  const focuses = setting(settings, "creationFocuses");
  const talents = setting(settings, "creationTalents");

  const over = {
    pointsOver: above(points, budget),
    overMax: sum(values.map((value) => above(value, setting(settings, "creationMax")))),
    focusesOver: above(whole("focuses", hero.focuses), focuses),
    talentsOver: above(whole("talents", hero.talents), talents),
  };
  const bought = Math.max(over.pointsOver, over.overMax);
  const spent =
    bought * EVOLUTION_COSTS.attribute +
    over.focusesOver * EVOLUTION_COSTS.focus +
    over.talentsOver * EVOLUTION_COSTS.talent;
  const covered = spent <= evolutions;
  const advice = Object.entries({
    pointsLeft: above(budget, covered ? points - bought : points),
    focusesLeft: above(focuses, hero.focuses),
    talentsLeft: above(talents, hero.talents),
    ...(covered
      ? { evolutionsLeft: evolutions - spent }
      : { ...over, evolutionsOver: evolutions && spent - evolutions }),
  }).flatMap(([id, value]) => (value ? { id, value } : []));
  return { points, spent, advice };
}
