import type { Feature } from "#host/feature.ts";
import { lazy } from "#host/lazy.ts";
import type { PreparedKind } from "#features/prepared/kind.ts";
import { journeyCard } from "./card.ts";
import { JourneyModel } from "./model.ts";

/** For a game's `prepared`, with its own model if it has more ways of travelling. */
export const journeyKind = (model = JourneyModel): PreparedKind => ({
  id: "journey",
  model,
  icon: "route",
  order: 40,
  startLabel: "Journey.Start",
  sections: async () => (await import("./sheet.ts")).SECTIONS,
  start: lazy(() => import("./start.ts"), "startJourney"),
});

export default { cards: [journeyCard] } satisfies Feature;
