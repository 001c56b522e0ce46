/** A11: a race counts as an advanced test does (A1), and its rolls have none of that test's consequences. */
import type { ChallengeGame } from "#engine/challenge/challenge.ts";
import { judgeAttempt } from "#age/advanced/rules/attempt.ts";
import type { AgeSnapshot } from "#age/character/rules/character.ts";
import { AGE_HAZARDS } from "#age/hazard/rules/tests.ts";
import type { TestRecord } from "#age/test/rules/roll-test.ts";

export const AGE_CHALLENGES: ChallengeGame = {
  ...AGE_HAZARDS,
  gain: (record: TestRecord, { settings }: AgeSnapshot) =>
    judgeAttempt({ target: record.target ?? 0 }, record, settings).outcome.gained,
};
