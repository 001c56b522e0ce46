import { defineSetting, type Setting } from "../core/settings.ts";
import { DEFAULT_SETTINGS as DEFAULTS, type RuleSettings } from "./rules/settings.ts";

const upTo = (key: keyof RuleSettings, min: number, max: number): Setting<number> =>
  defineSetting(`age-${key}`, { default: Number(DEFAULTS[key]), range: { min, max, step: 1 } });

const toggle = (key: keyof RuleSettings): Setting<boolean> =>
  defineSetting(`age-${key}`, { default: Boolean(DEFAULTS[key]) });

/** The rulings that a world can change. */
export const RULE_SETTINGS: { [K in keyof RuleSettings]: Setting<RuleSettings[K]> } = {
  ties: defineSetting<RuleSettings["ties"]>("age-ties", {
    default: DEFAULTS.ties,
    choices: ["written", "succeed", "fail"],
  }),
  capLevel: toggle("capLevel"),
  decisiveMargin: upTo("decisiveMargin", 1, 15),
  criticalMargin: upTo("criticalMargin", 1, 15),
  stackAdvantage: toggle("stackAdvantage"),
  longRestMana: toggle("longRestMana"),
  creationPoints: upTo("creationPoints", 0, 40),
  creationMax: upTo("creationMax", 1, 10),
  creationFocuses: upTo("creationFocuses", 0, 20),
  creationTalents: upTo("creationTalents", 0, 20),
};

/** This world's rulings, to hand to `rules/`. */
export const ruleSettings = (): Partial<RuleSettings> =>
  Object.fromEntries(Object.entries(RULE_SETTINGS).map(([key, setting]) => [key, setting.get()]));
