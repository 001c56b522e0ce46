import { alliesOn } from "#engine/allies.ts";
import type { Character } from "#engine/character.ts";
import type { Word } from "../rule.ts";
import { optionsIn, type Fact, type Name, type RuleContext } from "../vocabulary.ts";

const moments = ["attacking", "defending", "hit", "damaged"];

/** Those of a pack hold an item of the same name. */
function countOf(word: Word | undefined, { snapshot, self, other, held }: RuleContext): number {
  const counts = ({ items }: Character): boolean =>
    word?.whom !== "pack" || items.some(({ name, active }) => active && name === held.holder.name);
  return other ? alliesOn(snapshot, self, other, counts).length : 0;
}

/** The holder's allies who are in melee with the other party. */
export default [
  {
    part: "if",
    type: "allies",
    text: "Rule.if.allies",
    negated: "Rule.unless.allies",
    aboutOther: true,
    moments,
    parameters: {
      count: { kind: "number", initial: 1, min: 1, max: 99 },
      whom: { kind: "choice", initial: "any", options: optionsIn(["any", "pack"], "Rule.Allies") },
    },
    holds: (word, context) => countOf(word, context) >= Number(word.count),
  },
  {
    part: "name",
    type: "allies",
    text: "Rule.name.allies",
    spellings: ["aliados", "allies"],
    // It counts whom the rule's own fact does.
    isKnown: (rule) => rule.if.some(({ type, not }) => type === "allies" && !not),
    read: (context) =>
      countOf(
        context.held.rule.if.find(({ type }) => type === "allies"),
        context,
      ),
  },
] satisfies (Fact | Name)[];
