import type { Feature } from "#host/feature.ts";
import { valueAt } from "#host/foundry/documents.ts";
import { attempt } from "#host/notices.ts";
import type { Data } from "#engine/system.ts";
import { registerHud } from "./hud.ts";
import { initiativeCard } from "./initiative.ts";
import { groupInitiative } from "./settings.ts";
import { beatenSide } from "./sides.ts";
import { summaryCard, offerEnd, SUMMED_UP, isBattle, postSummary } from "./summary.ts";
import { volleyCard } from "./volley-card.ts";

export default {
  settings: [groupInitiative],
  cards: [initiativeCard, volleyCard, summaryCard],
  onChange: offerEnd,
  api: {
    forecast: (options?: Data | null) =>
      attempt(async () => (await import("./forecast.ts")).forecastFor({ ...options })),
    openForecast: () => attempt(async () => (await import("./forecast-window.ts")).openForecast()),
  },
  init() {
    Hooks.on("deleteCombat", (combat, options, userId) => {
      const asked = valueAt(options, SUMMED_UP) || (isBattle(combat) && beatenSide(combat));
      if (userId === game.user.id && combat.round && asked) void attempt(() => postSummary(combat));
    });
    // The casts: the League's types do not know a module's hooks.
    Hooks.on("tokenActionHudCoreApiReady" as never, registerHud as never);
  },
} satisfies Feature;
