import { adjust, tag } from "#engine/change.ts";
import { poolOf } from "#engine/character.ts";
import type { Cost } from "../vocabulary.ts";

export default {
  part: "cost",
  type: "allHealth",
  text: "Rule.cost.allHealth",
  problem: (_word, { when, until }) =>
    when.type !== "use" || until?.type.startsWith("kept") ? { key: "Rule.Problem.lastAct" } : undefined,
  price: (_word, { self }) => ({ changes: [adjust("health", -poolOf(self, "health").value), tag("price")] }),
} satisfies Cost;
