import type { Feature } from "../../core/feature.ts";
import { askAward } from "../experience/start.ts";
import { experienceCard } from "../experience/card.ts";
import { alphaData } from "../data/actor.ts";
import { CHARACTERISTICS } from "../rules/characteristics.ts";
import { measurements, tiles } from "./characteristics.ts";
import { audit, experience } from "../experience/points.ts";
import { details, skills, traits } from "./traits.ts";
import { shortName } from "../terms.ts";

export default {
  cards: [experienceCard],
  sections: [audit, tiles, details, traits, skills, measurements("main"), measurements("gear"), experience],
  panel: {
    columns: [
      {
        label: "Alpha.Term.characteristics",
        order: 10,
        cell: (actor) => CHARACTERISTICS.map((id) => shortName(id) + alphaData(actor).stats[id]).join(" "),
      },
      { label: "Alpha.Pe.Short", order: 80, cell: (actor) => String(alphaData(actor).pe) },
    ],
    buttons: [{ label: "Alpha.Pe.Award", icon: "star", order: 80, run: askAward }],
  },
} satisfies Feature;
