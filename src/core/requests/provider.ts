import type { TestProvider } from "../feature.ts";
import type { Values } from "../forms/values.ts";
import { Refusal } from "../notices.ts";
import { loadFeatures, rulesets } from "../ruleset.ts";

declare module "../feature.ts" {
  // eslint-disable-next-line @typescript-eslint/no-unused-vars -- a merged interface must repeat its parameters.
  interface TestProvider<Q, R> {
    /** Checks a question that a macro passed, which may be anything, or throws a Refusal. */
    check?(question: unknown): Q;
    /** Lets one of the question's fields set others. */
    onInput?(name: string, values: Values): void;
  }
}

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
