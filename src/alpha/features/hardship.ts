import type { Feature } from "../../core/feature.ts";
import { askFall, fall } from "../actions/fall.ts";
import { askHardship, deprive, describeHardship } from "../actions/marks.ts";
import { passTime } from "../actions/pass-time.ts";
import { askRest, rest } from "../actions/rest.ts";
import { fallCard } from "../cards/fall.ts";
import { restCard } from "../cards/rest.ts";
import { timeCard } from "../cards/time.ts";
import { hardship, resting } from "../sheets/hardship.ts";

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
