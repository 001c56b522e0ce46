import type { Feature } from "#host/feature.ts";
import { plural, t } from "#host/text.ts";
import { advancesCard } from "#age/sheet/advances.ts";
import { lazy } from "#host/lazy.ts";
import { evolutionsLeft } from "#age/sheet/budget.ts";
import { ATTRIBUTES, ATTRIBUTE_MAX } from "#age/rules/attributes.ts";
import { attributeName } from "#age/data/terms.ts";

const askAdvances = lazy(() => import("#age/sheet/award-advances.ts"), "askAdvances");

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
        lostPath: `system.lost.${id}`,
      })),
    price: (cost) => (cost ? plural("Age.Advances.Count", cost) : t("Age.Advances.Starting")),
    earnedPath: "system.evolutions",
    left: evolutionsLeft,
    load: async () => (await import("./builder.ts")).builder,
  },
} satisfies Feature;
