import { trackWork } from "./work.ts";

type Lazy<F> = F extends (...args: infer A) => infer R ? (...args: A) => Promise<Awaited<R>> : never;

/**
 * A module's function that start-up does not fetch: `lazy(() => import("./start.ts"), "rollHazard")`. The first call
 * loads it, and `game.facanha.idle()` waits for that. Whatever is drawn must be there already, and so is never lazy.
 */
export function lazy<Module, Name extends keyof Module>(load: () => Promise<Module>, name: Name): Lazy<Module[Name]> {
  // The casts: `Lazy` is `never` unless the export is a function, which TypeScript cannot follow in here.
  const call = async (...args: unknown[]): Promise<unknown> =>
    ((await trackWork(load()))[name] as (...args: unknown[]) => unknown)(...args);
  return call as Lazy<Module[Name]>;
}
