import { hasStatus } from "#engine/character.ts";
import type { Fact } from "../vocabulary.ts";

export default [
  {
    part: "if",
    type: "status",
    text: "Rule.if.status",
    negated: "Rule.unless.status",
    standing: true,
    parameters: { status: { kind: "status" } },
    holds: ({ status }, { self }) => hasStatus(self, String(status)),
  },
  {
    part: "if",
    type: "otherStatus",
    text: "Rule.if.otherStatus",
    negated: "Rule.unless.otherStatus",
    aboutOther: true,
    moments: ["attacking", "defending", "hit", "damaged", "use"],
    parameters: { status: { kind: "status" } },
    holds: ({ status }, { other }) => other !== undefined && hasStatus(other, String(status)),
  },
] satisfies Fact[];
