import type { Feature } from "#host/feature.ts";
import { fallCard } from "./card.ts";
import { askFall, fall } from "./start.ts";

export default {
  cards: [fallCard],
  api: { fall },
  panel: { buttons: [{ label: "Alpha.Fall.Action", icon: "person-falling", order: 60, run: askFall }] },
} satisfies Feature;
