import { adjust } from "#engine/change.ts";
import { AMOUNT_EACH, needsLasting } from "../each.ts";
import type { Verb } from "../vocabulary.ts";

export default {
  part: "do",
  topic: "harm",
  type: "mana",
  text: "Rule.do.mana",
  parameters: AMOUNT_EACH,
  signed: true,
  problem: needsLasting,
  lands: (_word, { amount }) => [adjust("mana", amount)],
} satisfies Verb;
