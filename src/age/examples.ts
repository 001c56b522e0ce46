import type { RuleExample } from "../core/feature.ts";
import { t } from "../core/text.ts";

/** The rules that the editor offers to start from. */
export const examples = (): RuleExample[] => [
  {
    label: t("Age.RuleExample.trip"),
    rule: {
      when: { type: "hit" },
      if: [{ type: "uses", per: "fight" }],
      do: [{ type: "condition", status: "prone" }],
      to: { type: "other" },
    },
  },
  {
    label: t("Age.RuleExample.vanish"),
    rule: {
      when: { type: "use" },
      cost: [{ type: "mana", amount: "3" }],
      do: [{ type: "condition", status: "invisible" }],
      until: { type: "turnsOrDamage", amount: "3" },
    },
  },
];
