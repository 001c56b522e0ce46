/** dist/rules.js: both games' rules, for use outside Foundry. */
export * as age from "#age/published-rules.ts";
export * as alpha from "#alpha/published-rules.ts";
