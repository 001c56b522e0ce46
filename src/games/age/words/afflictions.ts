import { escapeVerb } from "#engine/powers/escape.ts";
import { sapVerb } from "#engine/powers/sap.ts";
import { optionsIn } from "#engine/powers/vocabulary.ts";
import { ATTRIBUTES } from "#age/rules/attributes.ts";
import { attributeChoice } from "#age/rules/parameters.ts";

/** What holds a creature or wears it down. */
export default [
  escapeVerb({
    text: "Age.Rule.do.escape",
    parameters: { attribute: attributeChoice("strength"), target: { kind: "amount", initial: "13" } },
    escapes: (word) => ({ ...word, type: "test" }),
  }),
  sapVerb(optionsIn(ATTRIBUTES, "Age.Attribute"), ["constitution"]),
];
