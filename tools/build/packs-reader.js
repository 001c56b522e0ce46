// What packs-rules.js needs of the system itself.
import { VOCABULARY as age } from "#age/rules/vocabulary.ts";
import { VOCABULARY as alpha } from "#alpha/rules/vocabulary.ts";

export { faultsOf } from "#engine/powers/read.ts";
export const VOCABULARIES = { age, alpha };
