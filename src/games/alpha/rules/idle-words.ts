import type { Problem, Rule, Word } from "#engine/powers/rule.ts";

/** Whether a fact holds of no test of F. Skills and the listed situations test other characteristics. */
function excludesF({ type, characteristic, not }: Word): boolean {
  if (type === "characteristic") return (characteristic === "F") === Boolean(not);
  return (type === "skill" || type === "situation") && !not;
}

/** The words of a rule that 3D&T's own procedures pass over. */
export function idleIn(rule: Rule): Problem[] {
  const isPicked = rule.cost.length > 0 || rule.if.some(({ type }) => type === "uses");
  const changesF = rule.do.some(({ value }) => value === "testF");
  const stretches = rule.do.some(({ type }) => type === "elastic");
  const isOfResistance = ({ type }: Word): boolean =>
    type === "threat" || (type === "againstSchool" && rule.when.type === "testing");
  return rule.if.flatMap((word, index): Problem[] => {
    // A test of resistance has no dialog in which to pick anything.
    if (isPicked && isOfResistance(word) && !word.not) return [{ part: "if", index, key: "Alpha.Rule.Unasked" }];
    if (stretches && word.type === "ranged" && !word.not) return [{ part: "if", index, key: "Alpha.Rule.MeleeOnly" }];
    return changesF && excludesF(word) ? [{ part: "if", index, key: "Alpha.Rule.NotOfF" }] : [];
  });
}
