import { adjust, type Change } from "#engine/change.ts";
import { poolOf } from "#engine/character.ts";
import { isNamedBy, referencesIn } from "./references.ts";
import { total, type Term } from "#engine/terms.ts";
import { modified, modifiersIn, inOrder, labelFor, rulesInForce, wordsAt, type Modifier } from "./modifiers.ts";
import type { Price, RuleContext, Context, Vocabulary } from "./vocabulary.ts";

export const joinPrices = (prices: readonly Partial<Price>[]): Price => ({
  changes: prices.flatMap(({ changes }) => changes ?? []),
  tallies: prices.flatMap(({ tallies }) => tallies ?? []),
  objections: prices.flatMap(({ objections }) => objections ?? []),
  mana: prices.reduce((sum, { mana = 0 }) => sum + mana, 0),
});

/** Whether a moment is about a spell, or about what one has set off. */
export const isSpellContext = ({ grammar }: Vocabulary, { facts }: Context): boolean =>
  Boolean(grammar.spells?.includes(String(facts?.itemType)));

/** A defender pays for its own reaction, and not for the spell or the weapon that comes at it. */
export const payingContext = <S extends Context>(context: S): S => ({
  ...context,
  facts: context.moment === "defending" ? undefined : context.facts,
  moment: "paying",
  mirror: undefined,
});

/** The best of what some rules' `innate` do to the price of the spell that is being cast. */
function innateDiscount(vocabulary: Vocabulary, context: Context, rules: readonly RuleContext[]): Modifier[] {
  const innate = wordsAt(rules, "innate");
  const spell =
    innate.length > 0 &&
    isSpellContext(vocabulary, context) &&
    context.self.items.find(({ id }) => id === context.item);
  const fitting = innate.filter(({ word }) => spell && referencesIn(word).some((one) => isNamedBy(spell, one)));
  const best = fitting.find(({ word }) => word.price === "free") ?? fitting[0];
  if (!best) return [];
  const value = best.word.price === "free" ? 0 : 1 / 2;
  return [{ label: labelFor(best.context), how: "multiply", value, dice: [], word: best.word }];
}

/** Whether a rule does no more than cheapen some spells, and none of them is being cast. It is then not offered. */
export const isForOtherSpells = (own: RuleContext): boolean =>
  own.held.rule.do.every(({ type }) => type === "innate") && !innateDiscount(own.vocabulary, own, [own]).length;

/** What the user's own rules do to a price in PM, as a labelled term each. Halves round up, and it is never below 0. */
export function priceTerms(vocabulary: Vocabulary, context: Context, mana: number): Term[] {
  const paying = payingContext(context);
  const values = isSpellContext(vocabulary, paying) ? ["manaCost", "spellCost"] : ["manaCost"];
  const rules = mana ? rulesInForce(vocabulary, paying) : [];
  const modifiers = inOrder([...modifiersIn(rules, ...values), ...innateDiscount(vocabulary, paying, rules)]);
  const after = (count: number): number => Math.max(0, Math.ceil(modified(mana, modifiers.slice(0, count))));
  return modifiers.flatMap(({ label }, index) =>
    after(index + 1) === after(index) ? [] : { ...label, value: after(index + 1) - after(index) },
  );
}

/** The PM that something takes after those rules. */
export const discounted = (vocabulary: Vocabulary, context: Context, mana: number): number =>
  mana + total(priceTerms(vocabulary, context, mana));

/** Takes PM that are already discounted, or says why not. */
export function manaPrice(vocabulary: Vocabulary, context: Context, mana: number): Partial<Price> {
  if (!mana) return {};
  const own = vocabulary.grammar.payMana?.(context, mana);
  const left = poolOf(context.self, "mana").value;
  const changes: Change[] = [adjust("mana", -mana)];
  return own ?? { mana, changes, objections: mana > left ? [{ key: "Rule.Refused.mana", slots: { mana, left } }] : [] };
}

/** What some rules ask for, with their PM neither discounted nor taken. */
export const listPrice = (rules: readonly RuleContext[]): Price =>
  joinPrices(
    rules.flatMap((own) => [
      ...own.held.rule.cost.map((word) => own.vocabulary.of("cost", word).price(word, own)),
      ...own.held.rule.if.map((word) => ({ changes: own.vocabulary.of("if", word).spend?.(word, own) })),
    ]),
  );

/** What some rules take together. Their PM are paid as one sum, with any `more` that the action itself costs. */
export function priceOf(vocabulary: Vocabulary, context: Context, rules: readonly RuleContext[], more = 0): Price {
  const { mana, ...rest } = listPrice(rules);
  return joinPrices([manaPrice(vocabulary, context, discounted(vocabulary, context, Math.max(0, mana + more))), rest]);
}
