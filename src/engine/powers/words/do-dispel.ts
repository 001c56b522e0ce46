import { endEffect } from "#engine/change.ts";
import type { Verb } from "../vocabulary.ts";

/** Ends the newest spell on a target that was cast for no more than so many PM. */
export default {
  part: "do",
  type: "dispel",
  text: "Rule.do.dispel",
  parameters: { amount: { kind: "amount", initial: "PM" } },
  lands(_word, { target, amount }) {
    const reached = target.effects.filter(({ flags: { spell } }) => spell !== undefined && spell <= amount);
    // What its caster keeps up takes along all that hangs on it.
    const ended = reached.findLast(({ flags }) => flags.keeps) ?? reached.at(-1);
    return ended ? [endEffect(ended)] : [];
  },
} satisfies Verb;
