import type { Fact } from "../vocabulary.ts";

/** The target is an ally, a mount or a summoned creature of the rule's holder. */
export default {
  part: "if",
  type: "owned",
  text: "Summon.if.owned",
  aboutOther: true,
  moments: ["use"],
  holds: (_word, { self, other }) => other?.owner === self.id,
} satisfies Fact;
