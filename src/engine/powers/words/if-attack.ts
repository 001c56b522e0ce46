import { isSpellContext } from "../price.ts";
import type { Fact } from "../vocabulary.ts";

const moments = ["attacking", "defending", "hit", "damaged", "parried"];

/** What both games know of an attack. */
export default [
  {
    part: "if",
    type: "ranged",
    text: "Rule.if.ranged",
    negated: "Rule.unless.ranged",
    moments,
    holds: (_word, { facts }) => facts?.ranged === true,
  },
  {
    part: "if",
    type: "spell",
    text: "Rule.if.spell",
    negated: "Rule.unless.spell",
    moments: [...moments, "paying"],
    holds: (_word, context) => isSpellContext(context.vocabulary, context),
  },
] satisfies Fact[];
