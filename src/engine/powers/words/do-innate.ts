import { optionsIn, type Verb } from "../vocabulary.ts";

/** Read as a spell is priced. In a game with schools, it also gives leave to cast. */
export default {
  part: "do",
  topic: "magic",
  type: "innate",
  text: "Rule.do.innate",
  moments: ["always", "paying", "use"],
  parameters: {
    items: { kind: "items" },
    price: { kind: "choice", initial: "half", options: optionsIn(["half", "free"], "Rule.Innate") },
  },
} satisfies Verb;
