import { AMOUNT_EACH, needsLasting } from "#engine/powers/each.ts";
import type { Moment, Verb } from "#engine/powers/vocabulary.ts";
import { FORCE_PARAMETERS, lacksForce } from "#alpha/attack/rules/parameters.ts";
import { landStrike, rollStrike } from "#alpha/attack/rules/strike.ts";

export default [
  {
    part: "do",
    topic: "attack",
    type: "strike",
    text: "Alpha.Rule.do.strike",
    needsOthers: true,
    parameters: { ...FORCE_PARAMETERS, each: AMOUNT_EACH.each },
    problem: (word, rule) => needsLasting(word, rule) ?? lacksForce(word),
    contest: rollStrike,
    lands: (_word, landing) => landStrike(landing),
  },
  { part: "when", type: "parried", kind: "trigger", other: true, text: "Alpha.Rule.when.parried" },
] satisfies (Verb | Moment)[];
