/** `alpha` in dist/rules.js, and `game.facanha.rules.alpha`: the names that docs/api.md shows. */
export { resolveAttack } from "#alpha/attack/rules/forces.ts";
export { derive } from "#alpha/rules/derived.ts";
export { PRESET_IDS, resolveTest } from "#alpha/rules/test-table.ts";
