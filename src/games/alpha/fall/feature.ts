import type { Feature } from "#host/feature.ts";
import { fallCard } from "./card.ts";
import { lazy } from "#host/lazy.ts";

const askFall = lazy(() => import("./start.ts"), "askFall");
const fall = lazy(() => import("./start.ts"), "fall");

export default {
  cards: [fallCard],
  api: { fall },
  panel: { buttons: [{ label: "Alpha.Fall.Action", icon: "person-falling", order: 60, run: askFall }] },
} satisfies Feature;
