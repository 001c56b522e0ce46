/** A challenge's exact odds from where it stands, if each member makes their likeliest test and adds nothing to it. */
import { EVERY_FACE } from "#engine/action/enumerate.ts";
import { eachEnding } from "#engine/action/odds.ts";
import type { Snapshot } from "#engine/snapshot.ts";
import { testsOpenTo } from "./action.ts";
import {
  endingAt,
  endingOf,
  scoresOf,
  sidesDue,
  turnOrder,
  type Challenge,
  type ChallengeGame,
  type ChallengeRun,
  type Ending,
  type Score,
} from "./challenge.ts";

/** The chance of each amount that one attempt may add. */
type Gains = Map<number, number>;

function gainsOf(rules: ChallengeGame, challenge: Challenge, snapshot: Snapshot, who: string): Gains {
  const word = challenge.tests[testsOpenTo(rules, challenge, snapshot, who)[0]?.test ?? -1];
  if (!word) return new Map([[0, 1]]);
  const [test, gains]: [ReturnType<ChallengeGame["test"]>, Gains] = [rules.test(word), new Map()];
  const visit = (record: unknown, chance: number): void => {
    const gained = rules.gain(record, snapshot);
    gains.set(gained, (gains.get(gained) ?? 0) + chance);
  };
  eachEnding(test, snapshot, who, test.plan(snapshot, who, undefined).plan, visit, EVERY_FACE);
  return gains;
}

/** The ways in which things may stand after the same number of attempts, each with its chance. */
type Standings = Map<string, { scores: Score[]; chance: number }>;

export function challengeOdds(
  rules: ChallengeGame,
  challenge: Challenge,
  snapshot: Snapshot,
  run: ChallengeRun,
): Record<Ending, number> {
  const odds = { won: 0, lost: 0, drawn: 0 };
  const ended = endingOf(challenge, run);
  if (ended) return { ...odds, [ended]: 1 };
  const now = scoresOf(challenge, run);
  const orders = now.map((_score, side) => turnOrder(run, side).map((who) => gainsOf(rules, challenge, snapshot, who)));

  function afterAttempt(before: Standings): Standings {
    const after: Standings = new Map();
    for (const { scores, chance } of before.values()) {
      const [side = 0] = sidesDue(scores);
      const [score, order, start] = [scores[side], orders[side], now[side]];
      if (!score || !order || !start) continue;
      for (const [gained, share] of order[(score.made - start.made) % order.length] ?? []) {
        const moved = { count: score.count + gained, made: score.made + 1, failed: score.failed + Number(!gained) };
        const next = scores.with(side, moved);
        const ending = endingAt(challenge, next);
        // Failures decide nothing in a race.
        const key = next.map(({ count, failed }) => (next.length > 1 ? count : `${count}/${failed}`)).join();
        if (ending) odds[ending] += chance * share;
        else after.set(key, { scores: next, chance: (after.get(key)?.chance ?? 0) + chance * share });
      }
    }
    return after;
  }

  let standings: Standings = new Map([["", { scores: now, chance: 1 }]]);
  while (standings.size) standings = afterAttempt(standings);
  return odds;
}
