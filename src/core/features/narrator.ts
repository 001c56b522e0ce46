import type { Feature } from "../feature.ts";
import { requestCard } from "../requests/card.ts";
import { requestTest } from "../requests/request.ts";
import { rulesetOf } from "../ruleset.ts";

export default {
  cards: [requestCard],
  api: { requestTest, openPanel: async () => (await import("../panel/window.ts")).openPanel() },
  panel: {
    buttons: [
      { label: "Request.Ask", icon: "dice", order: 0, run: ([hero]) => requestTest(rulesetOf(hero)?.id ?? "") },
    ],
  },
} satisfies Feature;
