import type { TestProvider } from "../feature.ts";
import { Refusal } from "../notices.ts";
import { loadFeatures, rulesets } from "../ruleset.ts";

/** The providers that are loaded, by ruleset id. */
export const providers = new Map<string, TestProvider>();

export async function loadProvider(id: string): Promise<TestProvider> {
  const ruleset = rulesets.find((one) => one.id === id);
  const provider = ruleset && (await loadFeatures(ruleset)).find(({ tests }) => tests)?.tests;
  if (!provider) {
    throw new Refusal("Request.UnknownRuleset", { name: String(id), names: rulesets.map((one) => one.id).join(", ") });
  }
  providers.set(id, provider);
  return provider;
}
