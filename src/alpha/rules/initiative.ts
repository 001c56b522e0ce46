import { face, integer, whole } from "./check.ts";
import { sum, swiftness, term, type Sum } from "./sums.ts";
import type { Traits } from "./traits.ts";

/**
 * K1: 1d + H, +1 with Aceleração or +2 with Teleporte. `rank` is the total with H as hundredths, so that a tracker
 * which sorts by one number gives ties to the higher H.
 */
export function initiative({
  H,
  die,
  profile = {},
  bonus = 0,
}: {
  H: number;
  die: number;
  profile?: Traits;
  bonus?: number;
}): Sum & {
  rank: number;
} {
  const rolled = sum(
    term("H", whole("H", H)),
    swiftness(profile),
    term("die", face("die", die)),
    term("bonus", integer("bonus", bonus)),
  );
  return { ...rolled, rank: (rolled.total * 100 + Math.min(H, 99)) / 100 };
}

/** K1: a copy in acting order: the higher total, then the higher H, then as given. */
export function initiativeOrder<T extends { total: number; H: number }>(entries: readonly T[]): T[] {
  return entries.toSorted((a, b) => b.total - a.total || b.H - a.H);
}
