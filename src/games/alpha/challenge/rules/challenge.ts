/** T5: in a task or a race, each success counts 1. */
import type { ChallengeGame } from "#engine/challenge/challenge.ts";
import { ALPHA_HAZARDS } from "#alpha/hazard/rules/tests.ts";
import type { TestRecord } from "#alpha/test/rules/one-test.ts";

export const ALPHA_CHALLENGES: ChallengeGame = { ...ALPHA_HAZARDS, gain: ({ success }: TestRecord) => Number(success) };
