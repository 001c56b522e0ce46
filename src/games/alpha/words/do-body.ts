import { constantOf } from "#engine/powers/idle.ts";
import { onTopic, optionsIn, type Verb } from "#engine/powers/vocabulary.ts";
import { CHARACTERISTICS } from "#alpha/rules/characteristics.ts";
import { standingVerb, SENSES, THREAT_CHOICES } from "#alpha/rules/parameters.ts";

/** What a character's body is like. */
export default onTopic("traits", [
  standingVerb("senses", {
    senses: {
      kind: "choices",
      initial: ["hearing", "smell", "sight"],
      options: optionsIn(SENSES, "Alpha.Sense"),
      all: true,
    },
  }),
  standingVerb("tireless", undefined, { sheet: true }),
  standingVerb(
    "resized",
    { amount: { kind: "amount", initial: "+1" } },
    {
      sheet: true,
      signed: true,
      // A use puts numbers in place of names, and the sheet does not.
      problem: ({ amount }, { until }) =>
        until || constantOf(amount) !== undefined ? undefined : { key: "Rule.Problem.needsUntil" },
    },
  ),
  standingVerb("healingHarms"),
  standingVerb("shrugs", { threats: THREAT_CHOICES }),
  standingVerb("immortal", {
    returns: { kind: "choice", initial: "later", options: optionsIn(["later", "afterFight"], "Alpha.Rule.Returns") },
  }),
  standingVerb(
    "wither",
    {
      after: { kind: "amount", initial: "R" },
      unit: { kind: "choice", initial: "day", options: optionsIn(["hour", "day"], "Rule.Unit") },
      which: { kind: "choices", initial: ["F", "R"], options: optionsIn(CHARACTERISTICS, "Alpha.Short"), all: true },
    },
    { moments: ["always"], sheet: true },
  ),
] satisfies Verb[]);
