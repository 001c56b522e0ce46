import type { Phrase } from "#engine/text.ts";
import { isPaidPerTarget } from "../each.ts";
import type { Rule, Word } from "../rule.ts";
import { optionsIn, type Target } from "../vocabulary.ts";

const size = (initial: number) => ({ kind: "number", initial, min: 0.5, max: 9999, fractions: true }) as const;

/** A zone is played as each creature meets it, long after its price was paid and with no attack roll. */
function problem(_word: Word, rule: Rule): Phrase | undefined {
  if (!rule.until) return { key: "Rule.Problem.zoneUntil" };
  if (rule.do.some(({ each }) => each === "turn")) return { key: "Rule.Problem.zoneEachTurn" };
  if (rule.do.some(({ type }) => type === "attack")) return { key: "Rule.Problem.zoneAttack" };
  return rule.cost.some(isPaidPerTarget) ? { key: "Rule.Problem.zoneEachTarget" } : undefined;
}

const aimed = { part: "to", who: "chosen", from: "self" } as const;
const lasting = { part: "to", who: "chosen", lasts: true, problem } as const;
const whom = {
  kind: "choice",
  initial: "others",
  options: optionsIn(["others", "allies", "foes", "all"], "Rule.Whom"),
} as const;

export default [
  { ...aimed, type: "cone", shape: "cone", parameters: { metres: size(6) }, text: "Rule.to.cone" },
  { ...aimed, type: "line", shape: "line", parameters: { metres: size(12), width: size(1.5) }, text: "Rule.to.line" },
  { ...lasting, type: "zone", from: "target", parameters: { metres: size(3) }, text: "Rule.to.zone" },
  {
    ...lasting,
    type: "zonePerMana",
    from: "target",
    parameters: { metres: size(0.5) },
    text: "Rule.to.zonePerMana",
    problem: (word, rule) =>
      rule.cost.some(({ most }) => most !== undefined) ? problem(word, rule) : { key: "Rule.Problem.zoneMana" },
  },
  { ...lasting, type: "aura", from: "self", parameters: { metres: size(3), whom }, text: "Rule.to.aura" },
] satisfies Target[];
