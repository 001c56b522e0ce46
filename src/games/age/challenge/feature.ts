import type { Feature } from "#host/feature.ts";
import { lazy } from "#host/lazy.ts";
import { challengeKind } from "#features/challenge/feature.ts";
import { AgeChallengeModel } from "./model.ts";
import { AGE_CHALLENGES } from "./rules/race.ts";

const kind = challengeKind({
  model: AgeChallengeModel,
  sections: async () => (await import("./sheet.ts")).SECTIONS,
  start: lazy(() => import("./start.ts"), "startAgeChallenge"),
});

export default { challenges: AGE_CHALLENGES, prepared: [kind] } satisfies Feature;
