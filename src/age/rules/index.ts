/** The AGE rules: numbers and faces in, outcomes out. This is `age` in dist/rules.js. */
export * from "./attributes.ts";
export * from "./derived.ts";
export * from "./fatigue.ts";
export * from "./formula.ts";
export * from "./load.ts";
export { DEFAULT_SETTINGS, type RuleSettings } from "./settings.ts";
export { sumTerms, type Term } from "./terms.ts";
export * from "./test.ts";
