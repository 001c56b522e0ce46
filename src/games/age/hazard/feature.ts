import { hazardKind } from "#features/hazard/feature.ts";
import { AgeHazardModel, hazards } from "./prepared.ts";
import type { Feature } from "#host/feature.ts";
import { hazardCard } from "./card.ts";
import { lazy } from "#host/lazy.ts";

const rollHazard = lazy(() => import("./start.ts"), "rollHazard");

export default {
  cards: [hazardCard],
  hazards,
  prepared: [hazardKind(AgeHazardModel)],
  examples: async () => (await import("./examples.ts")).examples(),
  api: { rollHazard },
  panel: { buttons: [{ label: "Age.Hazard.Title", icon: "fire", order: 26, run: () => rollHazard() }] },
} satisfies Feature;
