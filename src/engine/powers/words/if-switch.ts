import { switchKey } from "../held.ts";
import type { Fact } from "../vocabulary.ts";

/** A circumstance that a person ticks, on the sheet or for one roll. */
export default {
  part: "if",
  type: "switch",
  text: "Rule.if.switch",
  negated: "Rule.unless.switch",
  standing: true,
  parameters: { label: { kind: "text", initial: "" } },
  holds(word, { self, held, picks }) {
    const key = switchKey(held, word);
    return Boolean(picks?.[key] ?? self.system.switches.includes(key));
  },
} satisfies Fact;
