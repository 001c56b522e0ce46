import { onTopic, optionsIn, type Parameter, type Verb } from "#engine/powers/vocabulary.ts";
import { FORBIDDEN } from "#alpha/character/rules/mana.ts";
import { standingVerb } from "#alpha/rules/parameters.ts";
import { SCHOOLS } from "#alpha/rules/spell.ts";

const paying = { moments: ["always", "paying", "use"] };
const pv = (initial: number): Parameter => ({ kind: "number", initial, min: 1, max: 99 });

/** Read by ../magic.ts. */
export default onTopic("magic", [
  standingVerb("school", {
    schools: { kind: "choices", initial: ["white"], options: optionsIn(SCHOOLS, "Alpha.School"), all: true },
  }),
  standingVerb("knows", { items: { kind: "items" } }),
  standingVerb("forbid", {
    what: { kind: "choice", initial: "dodge", options: optionsIn(FORBIDDEN, "Alpha.Rule.Forbidden") },
  }),
  standingVerb("lifeForMana", { pv: pv(2) }, paying),
  standingVerb("manaHurts", { pv: pv(1) }, paying),
  standingVerb("interfere", {
    metres: { kind: "number", initial: 10, min: 0, max: 9999, fractions: true },
    most: { kind: "number", initial: 2, min: 1, max: 6, fractions: true },
  }),
] satisfies Verb[]);
