import { defineRuleSettings } from "#host/settings.ts";
import { DEFAULT_SETTINGS, type RuleSettings } from "#age/rules/settings.ts";

export const RULE_SETTINGS = defineRuleSettings<RuleSettings>("age", DEFAULT_SETTINGS, {
  ties: ["written", "succeed", "fail"],
  capLevel: true,
  decisiveMargin: [1, 15],
  criticalMargin: [1, 15],
  stackAdvantage: true,
  longRestMana: true,
  creationPoints: [0, 40],
  creationMax: [1, 10],
  creationFocuses: [0, 20],
  creationTalents: [0, 20],
});

export const ruleSettings = RULE_SETTINGS.read;
