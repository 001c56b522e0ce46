import type { Feature } from "#host/feature.ts";
import type { Dice3d } from "#host/foundry/dice.ts";
import { t } from "#host/text.ts";
import { STUNT_COLORS, STUNT_COLORSET, StuntRoll } from "./stunt-roll.ts";
import { testCard } from "./card.ts";
import { rollTest } from "./post.ts";
import { requestedTest } from "./requested.ts";

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  // eslint-disable-next-line @typescript-eslint/no-namespace -- the League's types take new hooks through this namespace.
  namespace Hooks {
    interface HookConfig {
      diceSoNiceReady(dice3d: Dice3d): void;
    }
  }
}

export default {
  rolls: [StuntRoll],
  cards: [testCard],
  api: { rollTest },
  tests: requestedTest,
  roll: ({ purpose, modifier = 0 }) => (purpose === "test" ? StuntRoll.withModifier(modifier) : undefined),
  init() {
    Hooks.once("diceSoNiceReady", (dice3d) => {
      const set = {
        name: STUNT_COLORSET,
        description: t("Age.Test.StuntColors"),
        category: t("Title"),
        ...STUNT_COLORS,
      };
      dice3d.addColorset(set, "default");
    });
  },
} satisfies Feature;
