import type { Feature } from "#host/feature.ts";
import { opposedCard } from "./card.ts";
import { askOpposed, opposedTest } from "./start.ts";

export default {
  cards: [opposedCard],
  api: { opposedTest },
  panel: { buttons: [{ label: "Age.Opposed.Title", icon: "people-arrows", order: 25, run: () => askOpposed() }] },
} satisfies Feature;
