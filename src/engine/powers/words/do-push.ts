import { optionsIn, type Verb } from "../vocabulary.ts";

/** The card states the metres. Where a body lands depends on walls, drops and other bodies, so the table moves it. */
export default {
  part: "do",
  topic: "conditions",
  type: "push",
  text: "Rule.do.push",
  reminds: true,
  needsOthers: true,
  parameters: {
    amount: { kind: "amount", initial: "3" },
    way: { kind: "choice", initial: "away", options: optionsIn(["away", "towards"], "Rule.Way") },
  },
  lands: () => [],
} satisfies Verb;
