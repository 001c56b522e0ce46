import type { Moment } from "../vocabulary.ts";

/** The moments that every game has. Those of a roll come with the game that rolls it. */
export default [
  { part: "when", type: "always", kind: "always", text: "Rule.when.always" },
  { part: "when", type: "use", kind: "use", text: "Rule.when.use" },
  { part: "when", type: "attacking", kind: "roll", other: true, ownItem: true, text: "Rule.when.attacking" },
  { part: "when", type: "defending", kind: "roll", other: true, text: "Rule.when.defending" },
  { part: "when", type: "testing", kind: "roll", text: "Rule.when.testing" },
  { part: "when", type: "paying", kind: "roll", text: "Rule.when.paying" },
  { part: "when", type: "hit", kind: "trigger", other: true, ownItem: true, text: "Rule.when.hit" },
  { part: "when", type: "damaged", kind: "trigger", other: true, text: "Rule.when.damaged" },
  { part: "when", type: "turnStart", kind: "trigger", text: "Rule.when.turnStart" },
  { part: "when", type: "fightStart", kind: "trigger", text: "Rule.when.fightStart" },
  { part: "when", type: "resting", kind: "trigger", text: "Rule.when.resting" },
] satisfies Moment[];
