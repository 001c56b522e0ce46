import type { Feature } from "../../core/feature.ts";
import { plural, t } from "../../core/text.ts";
import { advancesCard, askAdvances } from "../character/advances.ts";
import { ATTRIBUTES, ATTRIBUTE_MAX } from "../rules/attributes.ts";
import { attributeName } from "../terms.ts";

const AWARD = { label: "Age.Advances.Award", icon: "star", order: 80 } as const;

export default {
  cards: [advancesCard],
  panel: { buttons: [{ ...AWARD, run: askAdvances }] },
  aftermath: [{ ...AWARD, run: ({ heroes }) => askAdvances(heroes) }],
  builder: {
    scores: () =>
      ATTRIBUTES.map((id) => ({
        id,
        path: `system.attributes.${id}.value`,
        label: attributeName(id),
        max: ATTRIBUTE_MAX,
      })),
    price: (cost) => (cost ? plural("Age.Advances.Count", cost) : t("Age.Advances.Starting")),
    load: async () => (await import("./builder.ts")).builder,
  },
} satisfies Feature;
