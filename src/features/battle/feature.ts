import { lazy } from "#host/lazy.ts";
import { EncounterModel } from "./encounters/model.ts";
import { objectionToTakingBack } from "./encounters/rewards.ts";
import type { Feature } from "#host/feature.ts";
import { valueAt } from "#host/foundry/documents.ts";
import { attempt } from "#host/notices.ts";
import type { Data } from "#engine/system.ts";
import { catchUpOnAccounts, countWrite, keepAccount } from "./account.ts";
import { registerHud } from "./hud.ts";
import { initiativeCard } from "./initiative.ts";
import { forecastDrafts, groupInitiative } from "./settings.ts";
import { beatenSide } from "./sides.ts";
import { summaryCard, offerEnd, isBattle, postSummary } from "./summary.ts";
import { SUMMED_UP } from "./end-fight.ts";
import { volleyCard } from "./volley-card.ts";

const saveEncounter = lazy(() => import("./encounters/save.ts"), "saveEncounter");
const startEncounter = lazy(() => import("./encounters/start.ts"), "startEncounter");

export default {
  settings: [groupInitiative, forecastDrafts],
  cards: [initiativeCard, volleyCard, summaryCard],
  prepared: [
    {
      id: "encounter",
      model: EncounterModel,
      icon: "shield-halved",
      order: 10,
      startLabel: "Encounter.Start",
      sections: async () => (await import("./encounters/sheet.ts")).SECTIONS,
      start: startEncounter,
      startAt: lazy(() => import("./encounters/start.ts"), "startEncounterAt"),
    },
  ],
  objectionToUndo: objectionToTakingBack,
  async onChange(write, follow) {
    await countWrite(write);
    await offerEnd?.(write, follow);
  },
  catchUp: catchUpOnAccounts,
  api: {
    forecast: (options?: Data | null) =>
      attempt(async () => (await import("./forecast.ts")).forecastFor({ ...options })),
    saveEncounter: (options?: Data | null) => attempt(() => saveEncounter(options)),
    startEncounter: (encounter: unknown, options?: Data | null) => attempt(() => startEncounter(encounter, options)),
    openForecast: () => attempt(async () => (await import("./forecast-window.ts")).openForecast()),
  },
  init() {
    // Whoever comes into a fight, or into sight, is in its account before they can be taken off the map.
    Hooks.on("createCombatant", ({ parent }) => parent && keepAccount(parent));
    Hooks.on("updateToken", (_token, changed) => {
      if ("hidden" in changed || "disposition" in changed) for (const combat of game.combats) keepAccount(combat);
    });
    Hooks.on("deleteCombat", (combat, options, userId) => {
      const asked = valueAt(options, SUMMED_UP) || (isBattle(combat) && beatenSide(combat));
      if (userId === game.user.id && combat.round && asked) void attempt(() => postSummary(combat));
    });
    // The casts: the League's types do not know a module's hooks.
    Hooks.on("tokenActionHudCoreApiReady" as never, registerHud as never);
  },
} satisfies Feature;
