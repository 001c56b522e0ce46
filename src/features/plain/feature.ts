import { changeCard } from "./card.ts";
import { lazy } from "#host/lazy.ts";
import type { Feature } from "#host/feature.ts";
import { addButtons, menuEntry } from "./rolls.ts";

const damage = lazy(() => import("./post.ts"), "damage");
const heal = lazy(() => import("./post.ts"), "heal");

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  // eslint-disable-next-line @typescript-eslint/no-namespace -- the League's types take new hooks through this namespace.
  namespace Hooks {
    interface HookConfig {
      getChatMessageContextOptions(log: unknown, entries: object[]): void;
    }
  }
}

export default {
  cards: [changeCard],
  api: { damage, heal },
  init() {
    Hooks.on("renderChatMessageHTML", addButtons);
    Hooks.on("getChatMessageContextOptions", (_log, entries) => {
      entries.push(menuEntry("damage"), menuEntry("healing"));
    });
  },
} satisfies Feature;
