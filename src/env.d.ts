export {};

declare global {
  /** Every template in a `partials` folder; the build fills it in. */
  const PARTIALS: string[];
}

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  /** Our code reads `game` only from `init` on, and the world only once it is loaded. */
  interface AssumeHookRan {
    ready: never;
  }
}
