/** A challenge as an action that is nobody's doing: each round, it waits for one member of each side. */
import { begin, type Rolled, type Step } from "#engine/action/action.ts";
import { chanceToPass } from "#engine/hazard/odds.ts";
import { Impossible, present } from "#engine/procedure.ts";
import type { Snapshot } from "#engine/snapshot.ts";
import { sideAt, turnOrder, turnsOf, type Challenge, type ChallengeGame, type ChallengeRun } from "./challenge.ts";

/** An attempt is something that a character does, as disarming a trap is, and never what a body does by itself. */
const PURPOSE = "disarm";

/** The option of one who can make none of the tests. It counts as a failure. */
export const PASS = "pass";

/** The tests that a character can make, by their places, the likeliest first. */
export function testsOpenTo(
  rules: ChallengeGame,
  { tests }: Challenge,
  snapshot: Snapshot,
  who: string,
): { test: number; chance: number }[] {
  const character = snapshot.characters.get(who);
  const open = tests.flatMap((word, test) => {
    if (!character || rules.verdictWithoutRoll(character, word, PURPOSE) === false) return [];
    return { test, chance: chanceToPass(rules, snapshot, who, { word, purpose: PURPOSE }) };
  });
  return open.sort((a, b) => b.chance - a.chance);
}

function attemptStep(rules: ChallengeGame, challenge: Challenge): Step<ChallengeRun> {
  const whoAt = (run: ChallengeRun, at: number): string => turnOrder(run, sideAt(at))[0] ?? "";
  const options: Step<ChallengeRun>["options"] = (snapshot, _origin, run, at) => {
    const open = testsOpenTo(rules, challenge, snapshot, whoAt(run, at));
    return open.length ? open.map(({ test, chance }) => ({ id: String(test), chance })) : [{ id: PASS }];
  };
  return {
    waits: (run) => turnsOf(challenge, run),
    options,
    *take(snapshot, origin, run, at, { option, choices }) {
      const { id: who } = present(snapshot, whoAt(run, at));
      if (!options(snapshot, origin, run, at).some(({ id }) => id === option)) throw new Impossible("Notice.Outdated");
      const test = option === PASS ? 0 : Number(option);
      const word = option === PASS ? undefined : challenge.tests[test];
      const record = word ? yield* begin(rules.test(word), snapshot, who, choices) : null;
      const attempt = { side: sideAt(at), who, test, record, gained: word ? rules.gain(record, snapshot) : 0 };
      return { outcome: { sides: run.sides, out: run.out, attempts: [...run.attempts, attempt] }, changes: [] };
    },
  };
}

/** It changes no character: what comes of it is the narrator's to tell. */
export const challengeAction = (rules: ChallengeGame, challenge: Challenge): Rolled<ChallengeRun> => ({
  steps: { attempt: attemptStep(rules, challenge) },
  targets: ({ sides }) => sides.flat(),
  keyOf: String,
  lands: () => [],
});
