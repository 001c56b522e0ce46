/** How hard an encounter is for the party as it is now. It is forecast again whenever something that it reads changes. */
import { Forecast, type Outlook } from "#engine/battle/forecast.ts";
import { PARTY_HOOKS } from "#features/prepared/heroes.ts";
import type { PreparedSection, PreparedView } from "#features/prepared/kind.ts";
import { Refusal } from "#host/notices.ts";
import { render } from "#host/templates.ts";
import { t } from "#host/text.ts";
import { trackWork } from "#host/work.ts";
import { isHero } from "../at-hand.ts";
import { lineupFor, membersOf } from "../fight.ts";
import { verdictView } from "../forecast-view.ts";
import { playUntilCertain } from "../forecast.ts";
import { encounterData } from "./model.ts";
import { fightOf } from "./read.ts";

interface Rating {
  /** All that the forecast read. */
  of: string;
  outlook?: Outlook;
}

/** For each open sheet. */
const ratings = new WeakMap<AbortSignal, Rating>();

async function difficultyView({ item, closed, redraw }: PreparedView): Promise<object> {
  const fight = await fightOf(item);
  const lineup = await lineupFor(fight);
  const of = JSON.stringify([lineup.sides, lineup.supplies, lineup.settings, lineup.grouped]);
  if (ratings.get(closed)?.of !== of) {
    const rating: Rating = { of };
    ratings.set(closed, rating);
    const isWanted = (): boolean => !closed.aborted && ratings.get(closed) === rating;
    const played = playUntilCertain(new Forecast(lineup), isWanted).then((outlook) => {
      rating.outlook = outlook;
      if (isWanted()) redraw();
    });
    void trackWork(played);
  }
  const outlook = ratings.get(closed)?.outlook;
  const heroes = membersOf(fight.sides.heroes).filter(isHero);
  return {
    ...(outlook && verdictView(outlook)),
    against: heroes.length > 0 && t("Encounter.For", { names: heroes.map(({ name }) => name).join(", ") }),
  };
}

export const difficulty: PreparedSection = {
  async render(view) {
    if (!game.user.isGM || !encounterData(view.item).foes.length) return "";
    const context = await difficultyView(view).catch((error: unknown) => {
      if (!(error instanceof Refusal)) throw error;
      return { refusal: error.message };
    });
    return render("core/encounter-difficulty", context);
  },
  actions: { forecast: async ({ item }) => (await import("../forecast-window.ts")).openForecast(item) },
  watches: ["canvasReady", "updateSetting", "updateScene", ...PARTY_HOOKS],
};
