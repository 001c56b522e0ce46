import type { Feature } from "../../core/feature.ts";
import { block, type Section } from "../../core/sheets/section.ts";
import { t } from "../../core/text.ts";
import { hold, startHold } from "../hold/start.ts";
import { requestedTests } from "./request.ts";
import { postTest, rollTest } from "./post.ts";
import { holdCard } from "../hold/card.ts";
import { testCard } from "./card.ts";
import { button } from "../character/buttons.ts";

/** The tests that no characteristic's tile stands for. */
const others: Section = {
  tab: "main",
  order: 15,
  render(view) {
    if (view.editing || !view.editable) return "";
    const buttons = [
      button("preset", "person-running", t("Alpha.Test.Preset")),
      button("skill", "graduation-cap", t("Alpha.Situation.skill")),
      button("hold", "hand-fist", t("Alpha.Hold.Title")),
    ];
    return block(view, { buttons });
  },
  actions: {
    preset: ({ actor }) => postTest(actor, { situation: "lift", configure: true }),
    hold: ({ actor, event }) => startHold(actor, null, { event }),
  },
};

export default {
  cards: [testCard, holdCard],
  sections: [others],
  tests: requestedTests,
  api: { rollTest, hold },
} satisfies Feature;
