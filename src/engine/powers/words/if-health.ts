import type { Json } from "#engine/system.ts";
import { poolOf, type Character } from "#engine/character.ts";
import type { Fact } from "../vocabulary.ts";

const parameters = { percent: { kind: "number", initial: 50, min: 0, max: 100, fractions: true } } as const;

function isAtMost(character: Character, percent: Json | undefined): boolean {
  const { value, max } = poolOf(character, "health");
  return 100 * value <= Number(percent) * max;
}

export default [
  {
    part: "if",
    type: "health",
    text: "Rule.if.health",
    negated: "Rule.unless.health",
    parameters,
    standing: true,
    readsNumbers: true,
    holds: ({ percent }, { self }) => isAtMost(self, percent),
  },
  {
    part: "if",
    type: "otherHealth",
    text: "Rule.if.otherHealth",
    negated: "Rule.unless.otherHealth",
    parameters,
    aboutOther: true,
    moments: ["attacking", "defending", "hit", "damaged", "use"],
    holds: ({ percent }, { other }) => other !== undefined && isAtMost(other, percent),
  },
] satisfies Fact[];
