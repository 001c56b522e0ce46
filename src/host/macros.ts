import { featuresOf, type Ruleset } from "./ruleset.ts";

/** Calls a macro function of a ruleset's, or of core's. */
export async function callMacro(ruleset: Ruleset | undefined, name: string, ...args: unknown[]): Promise<unknown> {
  const macro = featuresOf(ruleset).findLast(({ api }) => api?.[name])?.api?.[name];
  if (!macro) throw new Error(`There is no macro function ${name}`);
  return macro(...(args as never[]));
}
