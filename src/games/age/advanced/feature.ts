import type { Feature } from "#host/feature.ts";
import { advancedAttempt, advancedTest, startAdvanced, startSocial } from "./start.ts";
import { advancedCard } from "./card.ts";
import { longerTests, redrawParticipants } from "./sheet.ts";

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
