/** dist/rules.js: both games' rules, for use outside Foundry. */
export * as age from "./age/rules/index.ts";
export * as alpha from "./alpha/rules/index.ts";
