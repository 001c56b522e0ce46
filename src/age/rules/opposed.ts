import { whole } from "./check.ts";
import type { RuleSettings } from "./settings.ts";
import { sum } from "./terms.ts";
import { type Dice, EVERY_ROLL, resolveTest } from "./test.ts";

/** One side of an opposed test. */
export interface Contender {
  /** Everything added to the dice, the attribute included. */
  modifier: number;
  /** The attribute's value, which breaks the last tie. */
  attribute: number;
  stuntBonus?: number;
}

export interface OpposedOutcome {
  /** Null on a draw. */
  winner: "first" | "second" | null;
  decidedBy: "total" | "stuntDie" | "attribute" | null;
  totals: [number, number];
  /** These three are the winner's, as if the loser's total were the NA; 0 on a draw. */
  margin: number;
  stuntPoints: number;
  level: number;
}

/** T7, K3: the higher total wins, then the higher stunt die, then the higher attribute. */
export function resolveOpposed(
  first: Contender & { dice: Readonly<Dice> },
  second: Contender & { dice: Readonly<Dice> },
  settings: Partial<RuleSettings> = {},
): OpposedOutcome {
  const a = resolveTest({ ...first, target: null }).total;
  const b = resolveTest({ ...second, target: null }).total;
  const leads = {
    total: a - b,
    stuntDie: first.dice[2] - second.dice[2],
    attribute: whole("attribute", first.attribute) - whole("attribute", second.attribute),
  };
  const decidedBy = (["total", "stuntDie", "attribute"] as const).find((key) => leads[key]);
  if (!decidedBy) return { winner: null, decidedBy: null, totals: [a, b], margin: 0, stuntPoints: 0, level: 0 };

  const winner = leads[decidedBy] > 0 ? "first" : "second";
  const roll = { ...{ first, second }[winner], target: Math.min(a, b) };
  const { stuntPoints, level } = resolveTest(roll, { ...settings, ties: "succeed" });
  return { winner, decidedBy, totals: [a, b], margin: Math.abs(a - b), stuntPoints, level };
}

/** T7: the exact chance of each ending. */
export function opposedOdds(first: Contender, second: Contender): { first: number; second: number; draw: number } {
  // The total in the tens and the stunt die in the units order rolls as the rule does.
  const ranks = EVERY_ROLL.map((dice) => 10 * sum(dice) + dice[2]);
  const head = 10 * (whole("modifier", first.modifier) - whole("modifier", second.modifier));
  const tieBreak = whole("attribute", first.attribute) - whole("attribute", second.attribute);
  let wins = 0;
  let losses = 0;
  for (const a of ranks) {
    for (const b of ranks) {
      const lead = head + a - b || tieBreak;
      if (lead > 0) wins++;
      if (lead < 0) losses++;
    }
  }
  const pairs = ranks.length ** 2;
  return { first: wins / pairs, second: losses / pairs, draw: (pairs - wins - losses) / pairs };
}
