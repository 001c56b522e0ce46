import type { Feature } from "#host/feature.ts";
import { block, type Section } from "#ui/sheets/section.ts";
import { t } from "#host/text.ts";
import { button } from "#alpha/character/buttons.ts";
import { testCard } from "./card.ts";
import { postTest, rollTest } from "./post.ts";
import { requestedTests } from "./request.ts";
import { UnderRoll } from "./under-roll.ts";

/** The tests that no characteristic's tile stands for. The hold's click is its own feature's. */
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
  actions: { preset: ({ actor }) => postTest(actor, { situation: "lift", configure: true }) },
};

export default {
  rolls: [UnderRoll],
  roll: ({ purpose }) => (purpose === "test" ? UnderRoll.oneDie() : undefined),
  cards: [testCard],
  sections: [others],
  tests: requestedTests,
  api: { rollTest },
} satisfies Feature;
