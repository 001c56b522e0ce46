import type { Feature } from "../../core/feature.ts";
import { askFall, fall } from "../fall/start.ts";
import { askHardship, deprive, describeHardship } from "./marks.ts";
import { passTime } from "./pass-time.ts";
import { askRest, rest } from "../rest/start.ts";
import { fallCard } from "../fall/card.ts";
import { restCard } from "../rest/card.ts";
import { timeCard } from "./card.ts";
import { hardship, resting } from "./sheet.ts";

export default {
  cards: [timeCard, restCard, fallCard],
  sections: [resting, hardship],
  api: { rest, fall, deprive },
  onTime: passTime,
  panel: {
    columns: [{ label: "Alpha.Mark.Title", order: 60, cell: (actor) => describeHardship(actor).join("; ") }],
    buttons: [
      { label: "Alpha.Rest.Action", icon: "bed", order: 40, run: askRest },
      { label: "Alpha.Mark.Title", icon: "lungs", order: 50, run: askHardship },
      { label: "Alpha.Fall.Action", icon: "person-falling", order: 60, run: askFall },
    ],
  },
} satisfies Feature;
