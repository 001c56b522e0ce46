import { face, integer, whole } from "#engine/check.ts";
import { sum, swiftness, term, type Sum } from "#alpha/rules/sums.ts";
import type { Traits } from "#alpha/rules/traits.ts";

/** K1: 1d + H, +1 with Aceleração or +2 with Teleporte. */
export function initiative(roll: { H: number; die: number; profile?: Traits; bonus?: number }): Sum {
  const { H, die, profile = {}, bonus = 0 } = roll;
  return sum(
    term("H", whole("H", H)),
    swiftness(profile),
    term("die", face("die", die)),
    term("bonus", integer("bonus", bonus)),
  );
}
