import type { Json } from "#engine/system.ts";
import { carriedRules } from "../carried.ts";
import type { Rule } from "../rule.ts";
import type { Definition } from "../vocabulary.ts";

/** An effect that brings whole rules, with moments and conditions of their own. */
export default [
  {
    part: "do",
    topic: "conditions",
    type: "carry",
    text: "Rule.do.carry",
    parameters: { names: { kind: "text", list: true, initial: "" } },
    problem: (_word, { until }) => (until ? undefined : { key: "Rule.Problem.needsUntil" }),
    // The double casts: a rule is JSON, which an interface cannot declare.
    fixed: (word, context) => ({ ...word, rules: carriedRules(word, context) as unknown as Json }),
    lasts: ({ rules = [] }) => ({ rules: rules as unknown as Rule[] }),
  },
  { part: "if", type: "carried", text: "Rule.if.carried", standing: true, holds: () => true },
  {
    part: "if",
    type: "giver",
    text: "Rule.if.giver",
    negated: "Rule.unless.giver",
    aboutOther: true,
    moments: ["attacking", "defending", "hit", "damaged", "use"],
    holds: (_word, { self, other, held }) =>
      other !== undefined && self.effects.find(({ id }) => id === held.holder.id)?.flags.user === other.id,
  },
] satisfies Definition[];
