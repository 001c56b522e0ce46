import type { Feature } from "#host/feature.ts";
import { rulesetOf } from "#host/ruleset.ts";
import { requestCard } from "./card.ts";
import { lazy } from "#host/lazy.ts";

const requestTest = lazy(() => import("./start.ts"), "requestTest");

export default {
  cards: [requestCard],
  api: { requestTest },
  panel: {
    buttons: [
      {
        label: "Request.Ask",
        icon: "dice",
        order: 0,
        menu: null,
        run: ([hero]) => {
          const ruleset = rulesetOf(hero);
          return ruleset && requestTest(ruleset.id);
        },
      },
    ],
  },
} satisfies Feature;
