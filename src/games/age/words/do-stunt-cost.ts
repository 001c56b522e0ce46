import { optionsIn, type Verb } from "#engine/powers/vocabulary.ts";

/** Read by ../stunts/rules/price.ts. With no names it bears on every stunt. */
export default {
  part: "do",
  topic: "numbers",
  type: "stuntCost",
  text: "Age.Rule.do.stuntCost",
  moments: ["always", "use"],
  signed: true,
  parameters: {
    stunts: { kind: "text", list: true, initial: "" },
    whose: { kind: "choice", initial: "own", options: optionsIn(["own", "attacker"], "Age.Rule.Whose") },
    amount: { kind: "amount", initial: "-1" },
  },
} satisfies Verb;
