import { isAlwaysBelow } from "#engine/powers/idle.ts";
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
      reach: { kind: "choice", initial: "ranged", options: optionsIn(["ranged", "melee"], "Alpha.Rule.Reach") },
      times: { kind: "number", initial: 1, min: 1, max: 20 },
      power: { kind: "amount", initial: "0" },
      skill: { kind: "choice", initial: "without", options: optionsIn(["without", "with"], "Alpha.Rule.Skill") },
      amount: { kind: "amount", initial: "1d", dice: true },
      damageType: {
        kind: "choice",
        initial: "own",
        options: [{ value: "own", label: "Alpha.Rule.OwnType" }, ...optionsIn(DAMAGE_TAGS, "Alpha.DamageType")],
      },
      defence: {
        kind: "choice",
        initial: "usual",
        options: optionsIn(["usual", ...SOAKS, "strip"], "Alpha.Rule.Soak"),
      },
      harm: { kind: "choice", initial: "harms", options: optionsIn(["harms", "harmless"], "Alpha.Rule.Harm") },
    },
    problem: ({ amount, power, skill }) =>
      skill === "without" && isAlwaysBelow(power, 1) && isAlwaysBelow(amount, 1)
        ? { key: "Rule.Idle.amount" }
        : undefined,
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
