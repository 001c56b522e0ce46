import type { Target } from "../vocabulary.ts";

const parameters = { metres: { kind: "number", initial: 5, min: 0, max: 9999, fractions: true } } as const;

export default [
  { part: "to", type: "self", who: "self", text: "Rule.to.self" },
  { part: "to", type: "other", who: "other", text: "Rule.to.other" },
  { part: "to", type: "targets", who: "chosen", text: "Rule.to.targets" },
  { part: "to", type: "together", who: "chosen", withSelf: true, text: "Rule.to.together" },
  { part: "to", type: "allies", who: "chosen", side: "allies", from: "self", parameters, text: "Rule.to.allies" },
  { part: "to", type: "foes", who: "chosen", side: "foes", from: "self", parameters, text: "Rule.to.foes" },
  { part: "to", type: "area", who: "chosen", from: "target", parameters, text: "Rule.to.area" },
] satisfies Target[];
