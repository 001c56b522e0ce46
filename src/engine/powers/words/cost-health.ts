import { adjust, tag } from "#engine/change.ts";
import { poolOf } from "#engine/character.ts";
import type { Cost } from "../vocabulary.ts";

export default {
  part: "cost",
  type: "health",
  text: "Rule.cost.health",
  parameters: { amount: { kind: "amount", initial: "1" } },
  price(word, { self, amount }) {
    const lost = Math.max(0, Math.floor(amount(word.amount).flat));
    const objections = lost >= poolOf(self, "health").value ? [{ key: "Rule.Refused.health" as const }] : [];
    return { changes: [adjust("health", -lost), tag("price")], objections };
  },
} satisfies Cost;
