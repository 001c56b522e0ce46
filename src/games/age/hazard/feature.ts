import type { Feature } from "#host/feature.ts";
import { hazardCard } from "./card.ts";
import { rollHazard } from "./start.ts";

export default {
  cards: [hazardCard],
  api: { rollHazard },
  panel: { buttons: [{ label: "Age.Hazard.Title", icon: "fire", order: 26, run: () => rollHazard() }] },
} satisfies Feature;
