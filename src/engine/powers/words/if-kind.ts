import { listedIn } from "../rule.ts";
import { folded } from "../amount.ts";
import { standingWords } from "../modifiers.ts";
import type { Fact, RuleContext } from "../vocabulary.ts";

/** "Mortos-vivos", "morto vivo" and "morto-vivo" are one kind. */
const singular = (kind: string): string =>
  folded(kind)
    .trim()
    .split(/[\s-]+/)
    .map((word) => word.replace(/e?s$|e$/, ""))
    .join(" ");

/** Kinds are typed by people, as a list with commas, slashes or "ou" between them. */
export const kindsIn = (text: string): string[] => listedIn(text).map(singular).filter(Boolean);

/** Whether the other party is of one of some kinds, which are on its sheet or come from its own rules. */
function isOtherOf(kinds: string, { vocabulary, other }: RuleContext): boolean {
  if (!other) return false;
  const granted = standingWords(vocabulary, other, "kind").map((word) => String(word.kinds));
  const own = [other.system.kinds, ...granted].flatMap(kindsIn);
  return kindsIn(kinds).some((kind) => own.includes(kind));
}

const UNDEAD = "morto-vivo, morta-viva, undead";
const LIFELESS = `${UNDEAD}, construto, constructo, construct`;

const aboutOther = {
  part: "if",
  aboutOther: true,
  moments: ["attacking", "defending", "hit", "damaged", "use"],
} as const;

export default [
  {
    ...aboutOther,
    type: "kind",
    text: "Rule.if.kind",
    negated: "Rule.unless.kind",
    parameters: { kinds: { kind: "text", list: true, initial: "", required: true } },
    holds: ({ kinds }, context) => isOtherOf(String(kinds), context),
  },
  {
    ...aboutOther,
    type: "living",
    text: "Rule.if.living",
    negated: "Rule.unless.living",
    holds: (_word, context) => context.other !== undefined && !isOtherOf(LIFELESS, context),
  },
  {
    ...aboutOther,
    type: "undead",
    text: "Rule.if.undead",
    negated: "Rule.unless.undead",
    holds: (_word, context) => isOtherOf(UNDEAD, context),
  },
] satisfies Fact[];
