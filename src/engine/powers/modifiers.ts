/** What rules do to a number. The dialog, the odds, the card and the host in memory all ask here. */
import type { Character } from "#engine/character.ts";
import type { Dice } from "#engine/procedure.ts";
import { bounded, type Term } from "#engine/terms.ts";
import {
  conditionsHold,
  isOptional,
  isPicked,
  rulesAt,
  ruleContext,
  contextAlone,
  sheetKeyOf,
  rulesWhere,
} from "./held.ts";
import { labelOf, type Word } from "./rule.ts";
import type { RuleContext, Context, Vocabulary } from "./vocabulary.ts";

export interface Modifier {
  /** The rule's or its item's name, or else the text of the condition that brings it. */
  label: Omit<Term, "value">;
  how: "add" | "multiply" | "replace";
  value: number;
  dice: Dice[];
  word: Word;
}

const isAimedAtOther = ({ vocabulary, held: { rule } }: RuleContext): boolean =>
  rule.to !== null && vocabulary.of("to", rule.to).who === "other";

const counts = (own: RuleContext): boolean => (!isOptional(own) || isPicked(own)) && conditionsHold(own);

/** One side's rules that bear on the other side. */
export const aimedAtOther = (vocabulary: Vocabulary, context: Context): RuleContext[] =>
  rulesAt(vocabulary, context).filter((one) => isAimedAtOther(one) && counts(one));

/** Those of some modifiers that change one of some values. */
export const about = (modifiers: readonly Modifier[], ...values: string[]): Modifier[] =>
  modifiers.filter(({ word }) => values.includes(String(word.value)));

/** The rules that bear on one side of a moment: its own, and the other side's that are aimed at it. */
export function rulesInForce(vocabulary: Vocabulary, context: Context): RuleContext[] {
  const own = rulesAt(vocabulary, context).filter((one) => !isAimedAtOther(one) && counts(one));
  return context.mirror ? [...own, ...aimedAtOther(vocabulary, context.mirror)] : own;
}

/** The verbs of one type among those rules, for a game's own verbs. */
export const wordsAt = (rules: readonly RuleContext[], type: string): { word: Word; context: RuleContext }[] =>
  rules.flatMap((context) => context.held.rule.do.flatMap((word) => (word.type === type ? [{ word, context }] : [])));

export function labelFor({ vocabulary, held }: RuleContext): Modifier["label"] {
  const key = !labelOf(held) && vocabulary.grammar.statuses.find(({ value }) => value === held.holder.status)?.label;
  return key ? { key } : { name: labelOf(held) };
}

/** What those rules do to some values. Gather the rules once, and ask for each value. */
export function modifiersIn(rules: readonly RuleContext[], ...values: string[]): Modifier[] {
  const found: Modifier[] = [];
  for (const context of rules) {
    for (const word of context.held.rule.do) {
      const how = values.includes(word.value as string) && context.vocabulary.of("do", word).modifies;
      if (!how) continue;
      const { flat, dice } = context.amount(word.amount);
      // What always holds is on the sheet already, but for its dice.
      const counted = context.held.rule.when.type === "always" && sheetKeyOf(context.vocabulary, word);
      if (counted && !dice.length) continue;
      found.push({
        label: labelFor(context),
        how,
        value: counted ? 0 : how === "multiply" ? flat : Math.trunc(flat),
        dice,
        word,
      });
    }
  }
  return found;
}

export const modifiersOf = (vocabulary: Vocabulary, context: Context, ...values: string[]): Modifier[] =>
  modifiersIn(rulesInForce(vocabulary, context), ...values);

const ORDER = ["replace", "add", "multiply"] as const;

function step(current: number, { how, value }: Modifier): number {
  if (how === "replace") return value;
  return bounded(how === "add" ? current + value : current * value);
}

export const inOrder = (modifiers: readonly Modifier[]): readonly Modifier[] =>
  modifiers.length < 2 ? modifiers : ORDER.flatMap((how) => modifiers.filter((one) => one.how === how));

/** A number once it is replaced, added to and multiplied, in that order. It is not rounded. */
export const modified = (start: number, modifiers: readonly Modifier[]): number =>
  inOrder(modifiers).reduce(step, start);

/** The same as a labelled term each, rounding down. Dice are left to whoever rolls them. */
export function modifierTerms(start: number, modifiers: readonly Modifier[]): Term[] {
  let current = start;
  return inOrder(modifiers).flatMap((modifier) => {
    const before = current;
    current = Math.floor(step(current, modifier));
    return current === before ? [] : [{ ...modifier.label, value: current - before }];
  });
}

/** The verbs of one type among the rules that always hold for a character. */
export const standingWords = (vocabulary: Vocabulary, self: Character, type: string): Word[] =>
  rulesWhere(
    vocabulary,
    self,
    `verb ${type}`,
    (rule) => rule.when.type === "always" && rule.do.some((word) => word.type === type),
  ).flatMap((held) =>
    conditionsHold(ruleContext(vocabulary, contextAlone(self, "standing"), held))
      ? held.rule.do.filter((word) => word.type === type)
      : [],
  );
