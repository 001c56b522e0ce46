/** The rules of 3D&T Alpha: numbers and faces in, outcomes out. Published as `alpha` in dist/rules.js. */
export * from "./attack.ts";
export * from "./characteristics.ts";
export * from "./death.ts";
export * from "./derived.ts";
export * from "./hardship.ts";
export * from "./initiative.ts";
export * from "./options.ts";
export * from "./points.ts";
export * from "./pools.ts";
export { AIR, NO_HARDSHIP } from "./privation.ts";
export type { Air, Body, Conditions, Happening, Hardship, Vitals } from "./privation.ts";
export { DAY, DEFAULT_SETTINGS, HOUR, type RuleSettings } from "./settings.ts";
export { printTerms, type Sum, type Term } from "./sums.ts";
export * from "./tests.ts";
export * from "./traits.ts";
