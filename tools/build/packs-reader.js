// What packs-rules.js needs of the system itself.
import { VOCABULARY as age } from "../../src/age/rules/vocabulary.ts";
import { VOCABULARY as alpha } from "../../src/alpha/rules/vocabulary.ts";

export { readRule } from "../../src/core/engine/powers/read.ts";
export const VOCABULARIES = { age, alpha };
