import { escapeVerb } from "#engine/powers/escape.ts";
import { standingWords } from "#engine/powers/modifiers.ts";
import { sapVerb } from "#engine/powers/sap.ts";
import { optionsIn, type Definition } from "#engine/powers/vocabulary.ts";
import { asAlpha } from "#alpha/character/rules/character.ts";
import { CHARACTERISTICS } from "#alpha/rules/characteristics.ts";
import { characteristicChoice } from "#alpha/rules/parameters.ts";

/** What holds a creature or wears it down, and whom that can reach. */
export default [
  escapeVerb({
    text: "Alpha.Rule.do.escape",
    parameters: { characteristic: characteristicChoice("F"), modifier: { kind: "amount", initial: "0" } },
    escapes: (word) => ({ ...word, type: "test", threat: "other" }),
  }),
  sapVerb(optionsIn(CHARACTERISTICS, "Alpha.Short"), ["F", "R"]),
  {
    part: "if",
    type: "breathes",
    text: "Alpha.Rule.if.breathes",
    negated: "Alpha.Rule.unless.breathes",
    aboutOther: true,
    moments: ["attacking", "defending", "hit", "damaged", "use"],
    holds: (_word, { other }) => other !== undefined && !asAlpha(other).numbers.profile.breathless,
  },
  {
    part: "if",
    type: "keen",
    text: "Alpha.Rule.if.keen",
    negated: "Alpha.Rule.unless.keen",
    aboutOther: true,
    moments: ["attacking", "defending", "hit", "damaged", "use"],
    holds: (_word, { vocabulary, other }) =>
      other !== undefined && standingWords(vocabulary, other, "senses").length > 0,
  },
] satisfies Definition[];
