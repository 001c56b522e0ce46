import { rulesetOf, rulesets, type Ruleset } from "./ruleset.ts";
import { defineSetting, type Setting } from "./settings.ts";

export const EVERY_RULESET = "both";

/** Which games a world offers. It alters no data: whatever exists keeps working. */
export const offerSetting = (): Setting<string> =>
  defineSetting("rulesets", { default: EVERY_RULESET, choices: [...rulesets.map(({ id }) => id), EVERY_RULESET] });

export const offeredRulesets = (): Ruleset[] =>
  rulesets.filter(({ id }) => [id, EVERY_RULESET].includes(offerSetting().get()));

/** The options of a creation dialog, with its sub-types narrowed to the offered games and those of modules. */
export function offering<O extends { types?: readonly string[] }>(all: readonly string[], options: O | undefined): O {
  const offered = offeredRulesets();
  const isOffered = (type: string): boolean => type.includes(".") || offered.some((one) => one === rulesetOf({ type }));
  return { ...options, types: options?.types ?? all.filter(isOffered) } as O;
}
