import type { Feature } from "#host/feature.ts";
import { alphaData } from "#alpha/data/actor.ts";
import { CHARACTERISTICS } from "#alpha/rules/characteristics.ts";
import { measurements, tiles } from "./characteristics.ts";
import { linkCompanion, watchCompanionNames } from "./companions.ts";
import { details, skills, traits } from "./traits.ts";
import { shortName } from "#alpha/data/terms.ts";

export default {
  sections: [tiles, details, traits, skills, measurements("main"), measurements("gear")],
  ready: watchCompanionNames,
  onCompanion: linkCompanion,
  panel: {
    columns: [
      {
        label: "Alpha.Term.characteristics",
        order: 10,
        cell: (actor) => CHARACTERISTICS.map((id) => shortName(id) + alphaData(actor).stats[id]).join(" "),
      },
    ],
  },
} satisfies Feature;
