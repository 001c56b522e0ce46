import { attempt } from "#host/notices.ts";
import { openingOf } from "./adventures.ts";
import { postWelcome, welcomeCard } from "./card.ts";
import { heroesCard } from "./heroes-card.ts";
import { lazy } from "#host/lazy.ts";
import type { Feature } from "#host/feature.ts";
import { offerSetting } from "#host/offered.ts";
import { defineSetting } from "#host/settings.ts";

const welcomed = defineSetting("welcomed", { default: false, hidden: true });

const setTable = lazy(() => import("./start-adventure.ts"), "setTable");

export default {
  cards: [welcomeCard, heroesCard],
  api: { welcome: () => attempt(postWelcome) },
  settings: [welcomed],
  init() {
    offerSetting().register();
    // Foundry's own importer brings everything but the heroes, which it would overwrite.
    Hooks.on("importAdventure", (adventure) => {
      if (game.user.isGM && openingOf(adventure)) void attempt(() => setTable(adventure));
    });
  },
  async ready() {
    if (!game.user.isActiveGM || welcomed.get()) return;
    await postWelcome();
    await welcomed.set(true);
  },
} satisfies Feature;
