import { addEffect } from "#engine/change.ts";
import type { Verb } from "#engine/powers/vocabulary.ts";

/** With the real one, they must fit on a die. */
const MOST = 99;

/** The images last while their maker can act, or until the last is destroyed. */
export default {
  part: "do",
  topic: "conditions",
  type: "decoy",
  text: "Alpha.Rule.do.decoy",
  parameters: { amount: { kind: "amount", initial: "1d", dice: true } },
  lands(_word, { user, amount, from: { name, img, key, maker, spell } }) {
    // A power of its own, so that the effect of the rule's other verbs does not take its place.
    const flags = { named: true, power: `${key} decoys`, maker, user, spell, source: { who: user, able: true } };
    return amount ? [addEffect({ name, img, flags: { ...flags, decoys: Math.min(MOST, amount) } })] : [];
  },
} satisfies Verb;
