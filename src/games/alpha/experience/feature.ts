import type { Feature } from "#host/feature.ts";
import { alphaData, isAlpha } from "#alpha/data/actor.ts";
import { experienceCard } from "./card.ts";
import { audit, experience } from "./points.ts";
import { lazy } from "#host/lazy.ts";

const askAward = lazy(() => import("./start.ts"), "askAward");

const AWARD = { label: "Alpha.Pe.Award", icon: "star", order: 80 } as const;

export default {
  cards: [experienceCard],
  sections: [audit, experience],
  aftermath: [{ ...AWARD, run: ({ heroes }) => askAward(heroes.filter(isAlpha)) }],
  panel: {
    columns: [{ label: "Alpha.Pe.Short", order: 80, cell: (actor) => String(alphaData(actor).pe) }],
    buttons: [{ ...AWARD, run: askAward }],
  },
} satisfies Feature;
