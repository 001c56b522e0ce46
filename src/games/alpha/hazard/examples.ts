import type { RuleExample } from "#host/feature.ts";
import { hazardExample } from "#features/hazard/table.ts";

export const examples = (): RuleExample[] => [
  hazardExample("alpha", "trap", {
    do: [{ type: "impact", amount: "2d6", damageType: "piercing" }],
    resisted: { type: "trap", degree: -1 },
  }),
  hazardExample("alpha", "fall", { do: [{ type: "fall", metres: 20 }], resisted: { type: "trap" } }),
  hazardExample("alpha", "poison", {
    when: { type: "use", whom: "caught" },
    do: [{ type: "condition", status: "poisoned" }],
    until: { type: "turns", amount: "3" },
    resisted: { type: "test", characteristic: "R", threat: "poison" },
  }),
];
