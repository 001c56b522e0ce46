import { setStatus } from "#engine/change.ts";
import { onTopic, type Verb } from "../vocabulary.ts";

const parameters = { status: { kind: "status" } } as const;

export default onTopic("conditions", [
  {
    part: "do",
    type: "condition",
    text: "Rule.do.condition",
    parameters,
    inflicts: ({ status }) => String(status),
    // A charm must know whose it is.
    lands: ({ status }, { user }) => [
      setStatus(String(status), true, status === "charmed" ? { flags: { user } } : undefined),
    ],
    lasts: ({ status }) => ({ statuses: [String(status)] }),
  },
  {
    part: "do",
    type: "lift",
    text: "Rule.do.lift",
    parameters,
    lands: ({ status }) => [setStatus(String(status), false)],
  },
  { part: "do", type: "immune", text: "Rule.do.immune", moments: ["always", "use"], parameters },
] satisfies Verb[]);
