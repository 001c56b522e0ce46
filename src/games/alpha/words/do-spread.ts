import { hasDice, readAmount } from "#engine/powers/amount.ts";
import { isAlwaysBelow } from "#engine/powers/idle.ts";
import { onTopic, optionsIn, type Verb } from "#engine/powers/vocabulary.ts";
import { standingVerb } from "#alpha/rules/parameters.ts";

const whole = { moments: ["always", "attacking", "use"], forAllTargets: true, shapesAttack: true };

/** One attack, or one target, is what there is anyway. */
const needsSeveral: Verb["problem"] = ({ amount }) =>
  isAlwaysBelow(amount, 2) ? { key: "Rule.Idle.amount" } : undefined;

/** How an attack is shared among its targets. They go beside an attack in its rule, or in a rule that holds while attacking. */
export default onTopic("attack", [
  standingVerb(
    "volley",
    {
      amount: { kind: "amount", initial: "3", dice: true },
      how: { kind: "choice", initial: "apart", options: optionsIn(["apart", "pooled"], "Alpha.Rule.Volley") },
    },
    {
      ...whole,
      problem(word, rule) {
        const reading = readAmount(String(word.amount));
        const isRolled = "formula" in reading && hasDice(reading.formula);
        return word.how === "pooled" && isRolled ? { key: "Rule.Problem.noDice" } : needsSeveral(word, rule);
      },
    },
  ),
  standingVerb("split", undefined, whole),
  standingVerb("cleave", { amount: { kind: "amount", initial: "F" } }, { ...whole, problem: needsSeveral }),
  standingVerb("splash", { amount: { kind: "amount", initial: "1d", dice: true } }, whole),
  standingVerb(
    "falloff",
    {
      amount: { kind: "amount", initial: "1d", dice: true },
      metres: { kind: "number", initial: 3, min: 0.5, max: 9999, fractions: true },
    },
    whole,
  ),
] satisfies Verb[]);
