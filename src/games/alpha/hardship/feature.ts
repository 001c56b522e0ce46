import type { Result } from "#engine/procedure.ts";
import type { Feature } from "#host/feature.ts";
import { gameIcon } from "#engine/system.ts";
import type { TimePassed } from "./rules/passing-time.ts";
import { timeCard } from "./card.ts";
import { describeHardship } from "./describe.ts";
import { lazy } from "#host/lazy.ts";
import { recordTime } from "./pass-time.ts";
import { hardship } from "./sheet.ts";

const askHardship = lazy(() => import("./set-marks.ts"), "askHardship");
const deprive = lazy(() => import("./set-marks.ts"), "deprive");

export default {
  statuses: [{ id: "asleep", label: "Status.asleep", img: gameIcon("night-sleep") }],
  cards: [timeCard],
  sections: [hardship],
  api: { deprive },
  panel: {
    columns: [{ label: "Alpha.Mark.Title", order: 60, cell: (actor) => describeHardship(actor).join("; ") }],
    buttons: [{ label: "Alpha.Mark.Title", icon: "lungs", order: 50, run: askHardship }],
  },
  async onEvent(event, result) {
    // The cast: that event's result comes from the game's `passTime`.
    if (event.name === "passTime") await recordTime(result as Result<TimePassed>, event.cause);
    return event.name === "passTime";
  },
} satisfies Feature;
