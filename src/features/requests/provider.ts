import type { TestProvider } from "#host/feature.ts";
import { Refusal } from "#host/notices.ts";
import { rulesets } from "#host/ruleset.ts";

/** How a ruleset's plain test is asked for, by the ruleset's id. */
export function providerOf(id: string): TestProvider {
  const provider = rulesets.find((one) => one.id === id)?.features.find(({ tests }) => tests)?.tests;
  if (!provider) {
    throw new Refusal("Request.UnknownRuleset", { name: String(id), names: rulesets.map((one) => one.id).join(", ") });
  }
  return provider;
}
