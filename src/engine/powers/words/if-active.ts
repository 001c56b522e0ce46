import type { Fact } from "../vocabulary.ts";

/** The holder is under an effect that one of this item's rules left. */
export default {
  part: "if",
  type: "active",
  text: "Rule.if.active",
  negated: "Rule.unless.active",

  holds: (_word, { self, held }) =>
    self.effects.some(({ active, flags }) => active && flags.power?.startsWith(`${held.holder.name}:`)),
} satisfies Fact;
