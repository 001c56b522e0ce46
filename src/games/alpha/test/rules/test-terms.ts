import { rulesInForce, modifierTerms, modifiersIn } from "#engine/powers/modifiers.ts";
import type { Vocabulary, Context } from "#engine/powers/vocabulary.ts";
import { total, type Term } from "#engine/terms.ts";
import { asAlpha, bonusTerms } from "#alpha/character/rules/character.ts";
import type { Characteristic } from "#alpha/rules/characteristics.ts";

/** T1: the characteristic of a context's test, then `more`, then what effects and rules add. */
export function testTerms(vocabulary: Vocabulary, context: Context, more: readonly Term[]): Term[] {
  const [self, id] = [asAlpha(context.self), context.facts?.characteristic as Characteristic];
  const rules = rulesInForce(vocabulary, context);
  const value = self.numbers.stats[id];
  const own = [
    { key: `Alpha.Characteristic.${id}` as const, value },
    ...(id === "F" ? modifierTerms(value, modifiersIn(rules, "testF")) : []),
    ...more,
    ...bonusTerms(self, "tests"),
  ];
  return [...own, ...modifierTerms(total(own), modifiersIn(rules, "test"))];
}
