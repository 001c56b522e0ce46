import { endEffect } from "#engine/change.ts";
import { folded } from "../amount.ts";
import { listedIn } from "../rule.ts";
import type { Verb } from "../vocabulary.ts";

/** Ends what other powers have left on a target, by their names: a cure, or a spell that does not add to another. */
export default {
  part: "do",
  topic: "conditions",
  type: "end",
  text: "Rule.do.end",
  parameters: { names: { kind: "text", list: true, initial: "", required: true } },
  lands({ names }, { target }) {
    const wanted = listedIn(String(names)).map((name) => folded(name).trim());
    // An effect that `keeps` is its caster's upkeep, for whoever else bears the power.
    return target.effects
      .filter(({ name, flags }) => !flags.keeps && !flags.zone && wanted.includes(folded(name)))
      .map(endEffect);
  },
} satisfies Verb;
