import type { Feature } from "../../core/feature.ts";
import { alphaData } from "../data/actor.ts";
import { experienceCard } from "./card.ts";
import { audit, experience } from "./points.ts";
import { askAward } from "./start.ts";

export default {
  cards: [experienceCard],
  sections: [audit, experience],
  panel: {
    columns: [{ label: "Alpha.Pe.Short", order: 80, cell: (actor) => String(alphaData(actor).pe) }],
    buttons: [{ label: "Alpha.Pe.Award", icon: "star", order: 80, run: askAward }],
  },
} satisfies Feature;
