import type { Feature } from "#host/feature.ts";
import { lazy } from "#host/lazy.ts";
import { advancedCard } from "./card.ts";
import { longerTests, redrawParticipants } from "./sheet.ts";

const advancedAttempt = lazy(() => import("./start.ts"), "advancedAttempt");
const advancedTest = lazy(() => import("./start.ts"), "advancedTest");
const startAdvanced = lazy(() => import("./start.ts"), "startAdvanced");
const startSocial = lazy(() => import("./start.ts"), "startSocial");

export default {
  cards: [advancedCard],
  sections: [longerTests],
  api: { advancedTest, advancedAttempt },
  init() {
    Hooks.on("createChatMessage", redrawParticipants);
    Hooks.on("deleteChatMessage", redrawParticipants);
  },
  panel: {
    buttons: [
      { label: "Age.Advanced.Title", icon: "bars-progress", order: 20, run: () => startAdvanced({}) },
      { label: "Age.Advanced.Social", icon: "comments", order: 21, run: startSocial },
    ],
  },
} satisfies Feature;
