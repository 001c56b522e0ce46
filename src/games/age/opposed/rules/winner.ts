import { integer } from "#engine/check.ts";
import type { RuleSettings } from "#age/rules/settings.ts";
import { type Dice, EVERY_ROLL, resolveTest } from "#age/rules/test.ts";

/** One side of an opposed test. */
export interface Contender {
  /** Everything added to the dice, the attribute included. */
  modifier: number;
  /** The attribute's value, which breaks the last tie. */
  attribute: number;
  stuntBonus?: number;
  /** Once it has rolled. */
  dice?: Readonly<Dice>;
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
    attribute: integer("attribute", first.attribute) - integer("attribute", second.attribute),
  };
  const decidedBy = (["total", "stuntDie", "attribute"] as const).find((key) => leads[key]);
  if (!decidedBy) return { winner: null, decidedBy: null, totals: [a, b], margin: 0, stuntPoints: 0, level: 0 };

  const winner = leads[decidedBy] > 0 ? "first" : "second";
  const roll = { ...{ first, second }[winner], target: Math.min(a, b) };
  const { stuntPoints, level } = resolveTest(roll, { ...settings, ties: "succeed" });
  return { winner, decidedBy, totals: [a, b], margin: Math.abs(a - b), stuntPoints, level };
}

/** The rolls that a side may have, as numbers that order them as the rule does: the total, then the stunt die. */
function ranksOf({ modifier, dice }: Contender): number[] {
  const rank = (roll: Readonly<Dice>): number =>
    10 * resolveTest({ dice: roll, modifier, target: null }).total + roll[2];
  return (dice ? [dice] : EVERY_ROLL).map(rank);
}

/** T7: the exact chance of each ending, given the dice of a side that has already rolled. */
export function opposedOdds(first: Contender, second: Contender): { first: number; second: number; draw: number } {
  const [ours, theirs] = [ranksOf(first), ranksOf(second)];
  const tieBreak = integer("attribute", first.attribute) - integer("attribute", second.attribute);
  let wins = 0;
  let losses = 0;
  for (const a of ours) {
    for (const b of theirs) {
      const lead = a - b || tieBreak;
      if (lead > 0) wins++;
      if (lead < 0) losses++;
    }
  }
  const pairs = ours.length * theirs.length;
  return { first: wins / pairs, second: losses / pairs, draw: (pairs - wins - losses) / pairs };
}
