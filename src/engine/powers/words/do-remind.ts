import type { Verb } from "../vocabulary.ts";

export default {
  part: "do",
  type: "remind",
  text: "Rule.do.remind",
  reminds: true,
  parameters: { text: { kind: "text", initial: "", required: true } },
} satisfies Verb;
