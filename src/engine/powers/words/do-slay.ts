import { adjust, setStatus, tag } from "#engine/change.ts";
import { hasStatus, poolOf } from "#engine/character.ts";
import { optionsIn, type Cost, type Verb } from "../vocabulary.ts";

/** Health that goes whole, with no defence and no blow: a target's, or the user's own as a price. */
export default [
  {
    part: "do",
    topic: "harm",
    type: "slay",
    text: "Rule.do.slay",
    parameters: {
      fate: { kind: "choice", initial: "dead", options: optionsIn(["dead", "zero", "unconscious"], "Rule.Fate") },
    },
    lands({ fate }, { target }) {
      if (hasStatus(target, "dead")) return [];
      const left = poolOf(target, "health").value;
      const changes = left ? [adjust("health", -left)] : [];
      return fate === "zero" ? changes : [...changes, setStatus(String(fate), true)];
    },
  },
  {
    part: "cost",
    type: "allHealth",
    text: "Rule.cost.allHealth",
    problem: (_word, { when, until }) =>
      when.type !== "use" || until?.type.startsWith("kept") ? { key: "Rule.Problem.lastAct" } : undefined,
    price: (_word, { self }) => ({ changes: [adjust("health", -poolOf(self, "health").value), tag("price")] }),
  },
] satisfies (Verb | Cost)[];
