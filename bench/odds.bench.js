import { fromSource } from "./source.js";

const RUNS = 21;

/** The median time of a call, in milliseconds. */
function median(call) {
  const times = Array.from({ length: RUNS }, () => {
    const start = performance.now();
    call();
    return performance.now() - start;
  });
  return times.sort((a, b) => a - b)[(RUNS - 1) / 2];
}

/** Times the exact odds of AGE's tests. */
export default async function () {
  const age = {
    ...(await fromSource("games/age/rules/test.ts")),
    ...(await fromSource("games/age/opposed/rules/winner.ts")),
    ...(await fromSource("games/age/advanced/rules/odds.ts")),
  };

  // Every grade of attempt can come up, so no part of the calculation is skipped.
  const small = { modifier: 3, target: 13, goal: 50, attempts: 20 };
  const large = { ...small, goal: 500, attempts: 200 };
  const group = { ...small, modifier: [2, 3, 4, 5, 6] };
  const everyFigure = (plan) => [
    age.advancedResultOdds(plan),
    age.advancedOddsByAttempt(plan),
    age.advancedReach(plan),
    age.evenChanceLimit(plan),
  ];

  return [
    ["Odds of a simple test", 1, () => age.testOdds(small)],
    ["Odds of an opposed test", 5, () => age.opposedOdds({ modifier: 3, attribute: 3 }, { modifier: 4, attribute: 2 })],
    ["Odds of an advanced test, goal 50 over 20 attempts", 5, () => age.advancedOdds(small)],
    ["Odds of an advanced test, goal 500 over 200 attempts", 50, () => age.advancedOdds(large)],
    ["Every figure for a group of five, goal 50 over 20 attempts", 16, () => everyFigure(group)],
  ].map(([name, limit, call]) => ({ name, value: median(call), unit: "ms", limit }));
}
