// What packs-rules.js needs of the system itself.
export { faultsOf } from "#engine/powers/read.ts";

const found = import.meta.glob("../../src/games/*/vocabulary.ts", { eager: true, import: "VOCABULARY" });

/** By game, which is the name of its folder. */
export const VOCABULARIES = Object.fromEntries(
  Object.entries(found).map(([path, one]) => [path.split("/").at(-2), one]),
);
