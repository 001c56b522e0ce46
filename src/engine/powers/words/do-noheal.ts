import { addEffect } from "#engine/change.ts";
import type { Verb } from "../vocabulary.ts";

/** Marks some of the health that its target has lost: see ../unhealed.ts. */
export default {
  part: "do",
  topic: "harm",
  type: "noheal",
  text: "Rule.do.noheal",
  parameters: { amount: { kind: "amount", initial: "dano", dice: true } },
  lands: (_word, { user, amount, from: { name, img, key, maker } }) =>
    amount
      ? [addEffect({ name, img, flags: { named: true, power: key, stacks: true, maker, user, unhealed: amount } })]
      : [],
} satisfies Verb;
