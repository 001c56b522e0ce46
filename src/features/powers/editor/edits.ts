/** What the editor may do to a rule. Each edit gives a new rule. */
import { clashOf, faultsOf, filled, valuesFor } from "#engine/powers/read.ts";
import { wordsIn, type Part, type Rule, type Word } from "#engine/powers/rule.ts";
import type { Definition, Value, Vocabulary } from "#engine/powers/vocabulary.ts";

/** A word's place in a rule. An index past the last word is that of one to be added. */
export interface Place {
  part: Part;
  index: number;
}

export const isList = (part: Part): boolean => part === "if" || part === "cost" || part === "do";

export const wordAt = (rule: Rule, { part, index }: Place): Word | undefined => wordsIn(rule, part)[index];

/** Sets a word or, given none, removes it. */
export function withWord(rule: Rule, { part, index }: Place, word?: Word): Rule {
  const words = wordsIn(rule, part).toSpliced(index, 1, ...(word ? [word] : []));
  return { ...rule, [part]: isList(part) ? words : (words[0] ?? null) };
}

/** A word that only lacks a duration is offered all the same, and brings one. */
const readied = (vocabulary: Vocabulary, rule: Rule, definition: Definition): Rule =>
  clashOf(vocabulary, rule, definition)?.key === "Rule.Problem.needsUntil"
    ? { ...rule, until: filled(vocabulary, "until", { type: "turns" }) }
    : rule;

/** The word of a type that would stand at a place. It keeps what was typed for the word that it replaces. */
function wordFor(vocabulary: Vocabulary, rule: Rule, place: Place, definition: Definition): Word {
  const old = wordAt(rule, place);
  const before = vocabulary.find(place.part, old?.type)?.parameters ?? {};
  const word: Word = { type: definition.type };
  for (const [name, parameter] of Object.entries(definition.parameters ?? {})) {
    const [was, value] = [before[name], old?.[name]];
    const typed = was?.kind === parameter.kind && !("options" in was) && !("initial" in was && was.initial === value);
    if (typed && value !== undefined) word[name] = value;
    else if (parameter.kind === "value") {
      const all = valuesFor(vocabulary, rule);
      const fits = ({ type }: Value): boolean =>
        !faultsOf(vocabulary, { ...rule, do: [{ type: definition.type, value: type }] }, "").some(
          ({ part }) => part === "do",
        );
      const values = all.some(fits) ? all.filter(fits) : all;
      word[name] = (values.find(({ type }) => !type.endsWith("Cost")) ?? values[0])?.type ?? "";
    }
  }
  return filled(vocabulary, place.part, word);
}

/** The words that fit at a place, each with the rule that choosing it gives. The one that stands there is among them. */
export function choicesAt(vocabulary: Vocabulary, rule: Rule, place: Place): { word: Word; rule: Rule }[] {
  const old = wordAt(rule, place);
  return vocabulary.all(place.part).flatMap((definition) => {
    if (definition.type === old?.type) return [{ word: old, rule }];
    const ready = readied(vocabulary, rule, definition);
    const isDefault = !old && definition.part === "to" && definition.who === "self";
    if (isDefault || clashOf(vocabulary, ready, definition)) return [];
    const word = wordFor(vocabulary, ready, place, definition);
    const lacksValue = Object.entries(definition.parameters ?? {}).some(
      ([name, { kind }]) => kind === "value" && !word[name],
    );
    const objection = definition.problem?.(word, ready)?.key === "Rule.Problem.alwaysCost";
    return lacksValue || objection ? [] : [{ word, rule: withWord(ready, place, word) }];
  });
}
