/** K3, K10: what a defender's rules do against a critical, or against an attack of a higher scale. */
import type { Character } from "#engine/character.ts";
import { wordsAt } from "#engine/powers/modifiers.ts";
import type { RuleContext, Vocabulary } from "#engine/powers/vocabulary.ts";
import { total } from "#engine/terms.ts";
import { asAlpha } from "#alpha/character/rules/character.ts";
import { setUpOrder } from "#alpha/test/rules/test-order.ts";
import type { DefenceTests } from "./defence-dice.ts";
import { scaleIndex, type Attack } from "./forces.ts";

export interface Guards {
  /** No blow is critical against it. */
  cancels: boolean;
  tests: Pick<DefenceTests, "sure" | "steady" | "brace">;
}

export function guardsOf(
  vocabulary: Vocabulary,
  self: Character,
  rules: readonly RuleContext[],
  { attacker, defender }: Attack,
): Guards {
  const own = wordsAt(rules, "guard").map(({ word }) => word.how);
  const tests: Guards["tests"] = {};
  if (!own.length) return { cancels: false, tests };
  const armour = total(setUpOrder(vocabulary, asAlpha(self), { characteristic: "A" }).terms);
  const cancels = own.includes("cancel");
  if (own.includes("sure")) tests.sure = true;
  if (own.includes("test") && !cancels) tests.steady = armour;
  if (own.includes("scale") && scaleIndex("attacker", attacker) > scaleIndex("defender", defender))
    tests.brace = armour;
  return { cancels, tests };
}
