import type { RuleExample } from "../core/feature.ts";
import { t } from "../core/text.ts";

/** The rules that the editor offers to start from. */
export const examples = (): RuleExample[] => [
  {
    label: t("Alpha.RuleExample.meditate"),
    rule: { when: { type: "use" }, if: [{ type: "uses" }], do: [{ type: "mana", amount: "1d6" }] },
  },
  {
    label: t("Alpha.RuleExample.thrift"),
    rule: { when: { type: "paying" }, do: [{ type: "add", amount: "-1", value: "manaCost" }] },
  },
];
