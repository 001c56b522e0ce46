import type { Feature } from "#host/feature.ts";
import { hazardCard } from "./card.ts";
import { lazy } from "#host/lazy.ts";

const rollHazard = lazy(() => import("./start.ts"), "rollHazard");

export default {
  cards: [hazardCard],
  api: { rollHazard },
  panel: { buttons: [{ label: "Age.Hazard.Title", icon: "fire", order: 26, run: () => rollHazard() }] },
} satisfies Feature;
