import type { Verb } from "../vocabulary.ts";

/** Read by the fact of the same name. */
export default {
  part: "do",
  topic: "traits",
  type: "kind",
  text: "Rule.do.kind",
  moments: ["always", "use"],
  parameters: { kinds: { kind: "text", list: true, initial: "", required: true } },
} satisfies Verb;
