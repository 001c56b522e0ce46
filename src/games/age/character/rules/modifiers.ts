import type { Attribute } from "#age/rules/attributes.ts";
import { fatiguePenalty } from "#age/rules/fatigue.ts";
import { loadEffects, type LoadState } from "./load.ts";
import { sum, term, termsOf } from "#age/rules/terms.ts";
import type { Term } from "#engine/terms.ts";
import { FOCUS_BONUS, helpBonus } from "#age/rules/test.ts";

/**
 * The tests that the rules themselves call for. `focus` is a key, so that a renamed focus still fits. A test whose
 * result is applied as it is rolled gives no PF, since they would lapse at once (T4).
 */
export const RULE_TESTS = {
  /** K2 */
  initiative: { attribute: "dexterity", focus: "initiative", target: null, noStunts: true },
  /** K3: opposed; the winner acts first. */
  interrupt: { attribute: "dexterity", target: null },
  /** H2 */
  dying: { attribute: "constitution", target: 11, noStunts: true },
  /** H3 */
  firstAid: { attribute: "intelligence", focus: "healing", target: 13, noStunts: true },
  /** H6 */
  coma: { attribute: "constitution", target: 15, noStunts: true },
  /** H7 */
  amnesia: { attribute: "willpower", focus: "perseverance", target: 15, noStunts: true },
  /** H9 */
  shortRest: { attribute: "intelligence", focus: "healing", target: 11, noStunts: true },
} as const;

/** H4: what a wound does to tests. */
export interface Hindrance {
  /** How much is lost; its sign does not matter. */
  penalty: number;
  /** The kind of test: "all", an attribute, or any tag that a test carries, such as "attack". */
  scope: string;
}

export interface Tester {
  attribute: Attribute;
  /** The attribute's value. */
  value: number;
  /** Whether any focus fits. */
  focus?: boolean;
  helpers?: number;
  fatigue?: number;
  load?: LoadState;
  wounds?: readonly Hindrance[];
  /** What the test is besides its attribute, for the scope of wounds. */
  tags?: readonly string[];
}

/**
 * T1, C2, C6, C8, T6, H4: the terms of any test. The attribute comes first under its own name, then
 * focus, help, fatigue, load and wounds, where they are not 0. A wound costs at least 1.
 */
export function testTerms(tester: Tester): Term[] {
  const { attribute, value, helpers = 0, fatigue = 0, load = "free", wounds = [], tags = [] } = tester;
  const scopes = ["all", attribute, ...tags];
  const lost = sum(wounds.map(({ scope, penalty }) => (scopes.includes(scope) ? Math.max(1, Math.abs(penalty)) : 0)));
  return [
    term(attribute, value),
    ...termsOf({
      focus: tester.focus && FOCUS_BONUS,
      help: helpBonus(helpers),
      fatigue: fatiguePenalty(fatigue),
      load: attribute === "dexterity" && loadEffects(load).dexterity,
      wounds: -lost,
    }),
  ];
}
