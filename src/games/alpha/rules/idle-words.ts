import type { Problem, Rule } from "#engine/powers/rule.ts";

/** The words of a rule that 3D&T's own procedures pass over. */
export function idleIn(rule: Rule): Problem[] {
  // A test of resistance has no dialog in which to pick anything.
  const isPicked = rule.cost.length > 0 || rule.if.some(({ type }) => type === "uses");
  const index = rule.if.findIndex(({ type, not }) => type === "threat" && !not);
  return isPicked && index >= 0 ? [{ part: "if", index, key: "Alpha.Rule.Unasked" }] : [];
}
