import type { Feature } from "#host/feature.ts";
import { opposedCard } from "./card.ts";
import { lazy } from "#host/lazy.ts";

const askOpposed = lazy(() => import("./start.ts"), "askOpposed");
const opposedTest = lazy(() => import("./start.ts"), "opposedTest");

export default {
  cards: [opposedCard],
  api: { opposedTest },
  panel: { buttons: [{ label: "Age.Opposed.Title", icon: "people-arrows", order: 25, run: () => askOpposed() }] },
} satisfies Feature;
