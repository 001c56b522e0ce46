import type { TestProvider } from "../feature.ts";
import { Refusal } from "../notices.ts";
import { rulesets } from "../ruleset.ts";

/** How a ruleset's plain test is asked for, by the ruleset's id. */
export function providerOf(id: string): TestProvider {
  const provider = rulesets.find((one) => one.id === id)?.features.find(({ tests }) => tests)?.tests;
  if (!provider) {
    throw new Refusal("Request.UnknownRuleset", { name: String(id), names: rulesets.map((one) => one.id).join(", ") });
  }
  return provider;
}
