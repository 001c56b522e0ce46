/** `age` in dist/rules.js, and `game.facanha.rules.age`: the names that docs/api.md shows. */
export { advancedOdds } from "#age/advanced/rules/odds.ts";
export { advancedResult } from "#age/advanced/rules/progress.ts";
export { load } from "#age/character/rules/load.ts";
export { resolveTest, testOdds } from "#age/rules/test.ts";
