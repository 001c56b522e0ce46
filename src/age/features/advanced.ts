import type { Feature } from "../../core/feature.ts";
import { block } from "../../core/sheets/section.ts";
import { t } from "../../core/text.ts";
import { advancedAttempt, advancedTest, startAdvanced, startSocial } from "../actions/advanced.ts";
import { advancedCard } from "../cards/advanced.ts";

export default {
  cards: [advancedCard],
  api: { advancedTest, advancedAttempt },
  sections: [
    {
      tab: "main",
      order: 80,
      render(view) {
        const text = t("Age.Advanced.Title");
        const buttons = [{ run: "advanced", icon: "bars-progress", label: text, text }];
        return view.editable && !view.editing ? block(view, { buttons }) : "";
      },
      actions: { advanced: ({ actor }) => startAdvanced({ participants: [actor] }) },
    },
  ],
  panel: {
    buttons: [
      { label: "Age.Advanced.Title", icon: "bars-progress", order: 20, run: () => startAdvanced({}) },
      { label: "Age.Advanced.Social", icon: "comments", order: 21, run: startSocial },
    ],
  },
} satisfies Feature;
