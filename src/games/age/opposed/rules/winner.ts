import { integer } from "#engine/check.ts";
import type { RuleSettings } from "#age/rules/settings.ts";
import { EVERY_ROLL, resolveTest, type Dice } from "#age/rules/test.ts";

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

type Rolled = Contender & { dice: Readonly<Dice> };

/** What a side's roll is compared by, in order. */
const DECIDERS = ["total", "stuntDie", "attribute"] as const;
type Score = Record<(typeof DECIDERS)[number], number>;

const scoreOf = (side: Rolled): Score => ({
  total: resolveTest({ ...side, target: null }).total,
  stuntDie: side.dice[2],
  attribute: integer("attribute", side.attribute),
});

/** T7, K3: the higher total wins, then the higher stunt die, then the higher attribute. */
function compare(first: Score, second: Score): Pick<OpposedOutcome, "winner" | "decidedBy"> {
  const decidedBy = DECIDERS.find((key) => first[key] !== second[key]) ?? null;
  return { decidedBy, winner: decidedBy && (first[decidedBy] > second[decidedBy] ? "first" : "second") };
}

export function resolveOpposed(first: Rolled, second: Rolled, settings: Partial<RuleSettings> = {}): OpposedOutcome {
  const [a, b] = [scoreOf(first), scoreOf(second)];
  const { winner, decidedBy } = compare(a, b);
  const totals: [number, number] = [a.total, b.total];
  if (!winner) return { winner, decidedBy, totals, margin: 0, stuntPoints: 0, level: 0 };
  const won = { ...{ first, second }[winner], target: Math.min(...totals) };
  const { stuntPoints, level } = resolveTest(won, { ...settings, ties: "succeed" });
  return { winner, decidedBy, totals, margin: Math.abs(a.total - b.total), stuntPoints, level };
}

const scoresOf = (side: Contender): Score[] =>
  (side.dice ? [side.dice] : EVERY_ROLL).map((dice) => scoreOf({ ...side, dice }));

/** The share of each ending, from comparing every pair of rolls. A side that has rolled keeps its dice. */
export function opposedOdds(first: Contender, second: Contender): { first: number; second: number; draw: number } {
  const [ours, theirs] = [scoresOf(first), scoresOf(second)];
  const count = { first: 0, second: 0, draw: 0 };
  for (const a of ours) for (const b of theirs) count[compare(a, b).winner ?? "draw"]++;
  const pairs = ours.length * theirs.length;
  return { first: count.first / pairs, second: count.second / pairs, draw: count.draw / pairs };
}
