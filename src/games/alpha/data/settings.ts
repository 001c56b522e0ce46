import { defineRuleSettings } from "#host/settings.ts";
import { DEFAULT_SETTINGS, type RuleSettings } from "#alpha/rules/settings.ts";

export const RULE_SETTINGS = defineRuleSettings<RuleSettings>("alpha", DEFAULT_SETTINGS, {
  points: [0, 60],
  disadvantageLimit: [0, 20],
  maxPeAward: [1, 50],
  pePerPoint: [1, 50],
  turnSeconds: [1, 60],
  limitedAmmo: true,
  limitedRange: true,
  ownDamageType: true,
  medicineWaitHours: [0, 24],
  shortRest: true,
});

export const ruleSettings = RULE_SETTINGS.read;
