import type { RuleExample } from "#host/feature.ts";
import { hazardExample } from "#features/hazard/table.ts";

const dodge = { type: "test", attribute: "dexterity", target: 13 };
const endure = { type: "test", attribute: "constitution", target: 13 };

export const examples = (): RuleExample[] => [
  hazardExample("age", "trap", { do: [{ type: "hazardDamage", target: 13 }], resisted: dodge }),
  hazardExample("age", "fall", {
    do: [
      { type: "hazardDamage", target: 11, armor: "ignores" },
      { type: "condition", status: "prone" },
    ],
    resisted: { ...dodge, result: "halves" },
  }),
  hazardExample("age", "poison", {
    when: { type: "use", whom: "caught" },
    do: [{ type: "condition", status: "poisoned" }],
    until: { type: "time", amount: "1", unit: "hour" },
    resisted: endure,
  }),
];
