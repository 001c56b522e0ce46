/** The conditions that rules may set, and what they do to their bearer's numbers. */
import { ruleWith, type Rule } from "#engine/powers/rule.ts";

export const RULE_STATUSES = [
  "prone",
  "disarmed",
  "surprised",
  "blind",
  "invisible",
  "unconscious",
  "poisoned",
  "slowed",
  "restrained",
  "charmed",
  "petrified",
  "diseased",
  "sapped",
] as const;

const speedTimes = (amount: string): Rule[] => [
  ruleWith({ when: { type: "always" }, do: [{ type: "multiply", amount, value: "speed" }] }),
];

export const STATUS_RULES: Readonly<Record<string, Rule[]>> = {
  slowed: speedTimes("1/2"),
  restrained: speedTimes("0"),
  petrified: speedTimes("0"),
};
