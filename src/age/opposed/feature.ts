import type { Feature } from "../../core/feature.ts";
import { rollHazard } from "../hazard/start.ts";
import { askOpposed, opposedTest } from "./start.ts";
import { requestedTest } from "../test/requested.ts";
import { hazardCard } from "../hazard/card.ts";
import { opposedCard } from "./card.ts";
import { ageData } from "../data/actor.ts";

/** Requested and opposed tests, hazards, and AGE's own numbers on the narrator's panel. */
export default {
  tests: requestedTest,
  cards: [opposedCard, hazardCard],
  api: { opposedTest, rollHazard },
  panel: {
    columns: [
      { label: "Age.Defense", order: 10, cell: (actor) => String(ageData(actor).defense.value) },
      { label: "Age.Fatigue", order: 20, cell: (actor) => String(ageData(actor).fatigue || "") },
    ],
    buttons: [
      { label: "Age.Opposed.Title", icon: "people-arrows", order: 25, run: () => askOpposed() },
      { label: "Age.Hazard.Title", icon: "fire", order: 26, run: () => rollHazard() },
    ],
  },
} satisfies Feature;
