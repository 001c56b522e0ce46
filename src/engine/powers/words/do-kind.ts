import type { Verb } from "../vocabulary.ts";

/** Read by the fact of the same name. */
export default {
  part: "do",
  type: "kind",
  text: "Rule.do.kind",
  moments: ["always", "use"],
  parameters: { kinds: { kind: "text", initial: "", required: true } },
} satisfies Verb;
