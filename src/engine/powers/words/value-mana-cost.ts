import type { Value } from "../vocabulary.ts";

export default [
  { part: "value", type: "manaCost", text: "Rule.value.manaCost", moments: ["paying"] },
  { part: "value", type: "spellCost", text: "Rule.value.spellCost", moments: ["paying"] },
] satisfies Value[];
