import { actorsInPlay } from "../core/foundry/scene.ts";
import { defineSetting, type Setting } from "../core/settings.ts";
import { DEFAULT_SETTINGS as DEFAULTS, type RuleSettings } from "./rules/settings.ts";

/** Open sheets show the budget, ammunition, range and rests. */
const onChange = (): void => actorsInPlay().forEach((actor) => actor.render());

const upTo = (key: keyof RuleSettings, min: number, max: number): Setting<number> =>
  defineSetting(`alpha-${key}`, { default: Number(DEFAULTS[key]), range: { min, max, step: 1 }, onChange });

const toggle = (key: keyof RuleSettings): Setting<boolean> =>
  defineSetting(`alpha-${key}`, { default: Boolean(DEFAULTS[key]), onChange });

/** The rulings that a world can change. */
export const RULE_SETTINGS: { [K in keyof RuleSettings]: Setting<RuleSettings[K]> } = {
  points: upTo("points", 0, 60),
  disadvantageLimit: upTo("disadvantageLimit", 0, 20),
  maxPeAward: upTo("maxPeAward", 1, 50),
  pePerPoint: upTo("pePerPoint", 1, 50),
  turnSeconds: upTo("turnSeconds", 1, 60),
  limitedAmmo: toggle("limitedAmmo"),
  limitedRange: toggle("limitedRange"),
  medicineWaitHours: upTo("medicineWaitHours", 0, 24),
  shortRest: toggle("shortRest"),
};

/** This world's rulings, to hand to `rules/`. */
export const ruleSettings = (): Partial<RuleSettings> =>
  Object.fromEntries(Object.entries(RULE_SETTINGS).map(([key, setting]) => [key, setting.get()]));
