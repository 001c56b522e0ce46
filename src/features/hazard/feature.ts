import type { Data } from "#engine/system.ts";
import type { Feature } from "#host/feature.ts";
import { lazy } from "#host/lazy.ts";
import { attempt } from "#host/notices.ts";
import type { PreparedKind } from "#features/prepared/kind.ts";
import { hazardCard } from "./card.ts";

const start = lazy(() => import("./start.ts"), "runHazard");

/** For a game's `prepared`, with its own model. */
export const hazardKind = (model: PreparedKind["model"]): PreparedKind => ({
  id: "hazard",
  model,
  icon: "triangle-exclamation",
  order: 20,
  startLabel: "Hazard.Start",
  sections: async () => (await import("./sheet.ts")).SECTIONS,
  start: (item, options) => start(item, options.victims, options),
});

export default {
  cards: [hazardCard],
  api: {
    runHazard: (hazard: unknown, victims?: unknown, options?: Data | null) =>
      attempt(() => start(hazard, victims, { ...options })),
  },
} satisfies Feature;
