import { FORCE_PARAMETERS, lacksForce } from "#alpha/attack/rules/parameters.ts";
import { SOAKS } from "#alpha/attack/rules/protection.ts";
import { onTopic, optionsIn, type Verb } from "#engine/powers/vocabulary.ts";
import { DAMAGE_TAGS } from "#alpha/rules/characteristics.ts";
import { standingVerb } from "#alpha/rules/parameters.ts";

const moments = ["always", "attacking", "use"];
const attacking = { moments, forAllTargets: true };

/** Read as an attack is gathered and defended against. */
export default onTopic("attack", [
  {
    part: "do",
    type: "attack",
    text: "Alpha.Rule.do.attack",
    own: true,
    parameters: {
      ...FORCE_PARAMETERS,
      times: { kind: "number", initial: 1, min: 1, max: 20 },
      harm: {
        kind: "choice",
        initial: "harms",
        options: optionsIn(["harms", "harmless", "regardless"], "Alpha.Rule.Harm"),
      },
    },
    problem: (word, rule) =>
      word.harm === "regardless" && rule.do.length < 2 ? { key: "Alpha.Rule.NothingElse" } : lacksForce(word),
  },
  standingVerb("adaptable", undefined, attacking),
  standingVerb("elastic", undefined, attacking),
  standingVerb("charged", undefined, { moments }),
  standingVerb(
    "soak",
    { defence: { kind: "choice", initial: "noArmour", options: optionsIn(SOAKS, "Alpha.Rule.Soak") } },
    { moments },
  ),
  standingVerb("strip", undefined, { moments }),
  standingVerb("graze", { amount: { kind: "amount", initial: "2" } }, { moments }),
  standingVerb("harmsMana", undefined, attacking),
  standingVerb("sweeping", undefined, attacking),
  standingVerb(
    "critical",
    {
      how: {
        kind: "choice",
        initial: "wider",
        options: optionsIn(["wider", "mightier", "sure"], "Alpha.Rule.Critical"),
      },
    },
    { moments },
  ),
  standingVerb(
    "guard",
    {
      how: {
        kind: "choice",
        initial: "test",
        options: optionsIn(["test", "cancel", "sure", "scale"], "Alpha.Rule.Guard"),
      },
    },
    { moments: ["always", "defending", "use"] },
  ),
  standingVerb(
    "imbue",
    { damageType: { kind: "choice", initial: "magic", options: optionsIn(DAMAGE_TAGS, "Alpha.DamageType") } },
    attacking,
  ),
  standingVerb("reflect", undefined, { moments: ["always", "defending", "use"] }),
] satisfies Verb[]);
