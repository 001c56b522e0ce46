import type { Feature } from "#host/feature.ts";
import { lazy } from "#host/lazy.ts";
import { challengeKind } from "#features/challenge/feature.ts";
import { t } from "#host/text.ts";
import { partsGiven } from "#ui/cards/lines.ts";
import type { ChallengeTable } from "#features/challenge/model.ts";
import { readQuestion } from "#age/test/requested.ts";
import { isSecret } from "#age/test/view.ts";
import { AgeChallengeModel } from "./model.ts";
import { AGE_CHALLENGES } from "./rules/race.ts";

const kind = challengeKind({
  model: AgeChallengeModel,
  sections: async () => (await import("./sheet.ts")).SECTIONS,
  start: lazy(() => import("./start.ts"), "startAgeChallenge"),
});

const challenges: ChallengeTable = {
  ...AGE_CHALLENGES,
  brief: {
    own: (word) => t(`Age.Attribute.${readQuestion(word).attribute}`),
    shared(word) {
      const question = readQuestion(word);
      return partsGiven(!isSecret(question) && t("Age.Test.Against", { target: question.target ?? 0 }), question.focus);
    },
  },
};

export default { challenges, prepared: [kind] } satisfies Feature;
