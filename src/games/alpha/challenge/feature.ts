import type { Feature } from "#host/feature.ts";
import { challengeKind } from "#features/challenge/feature.ts";
import { AlphaChallengeModel } from "./model.ts";
import { ALPHA_CHALLENGES } from "./rules/challenge.ts";

const kind = challengeKind({ model: AlphaChallengeModel, sections: async () => (await import("./sheet.ts")).SECTIONS });

export default { challenges: ALPHA_CHALLENGES, prepared: [kind] } satisfies Feature;
