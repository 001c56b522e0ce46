import type { Attribute } from "./attributes.ts";
import { fatiguePenalty } from "./fatigue.ts";
import { loadEffects, type LoadState } from "./load.ts";
import { sum, type Term, termsOf } from "./terms.ts";
import { FOCUS_BONUS, helpBonus } from "./test.ts";

/** The tests that the rules themselves call for. `focus` is a key, so that a renamed focus still fits. */
export const RULE_TESTS = {
  /** K2 */
  initiative: { attribute: "dexterity", focus: "initiative", target: null, noStunts: true },
  /** K3: opposed; the winner acts first. */
  interrupt: { attribute: "dexterity", target: null },
  /** H2 */
  dying: { attribute: "constitution", target: 11 },
  /** H3 */
  firstAid: { attribute: "intelligence", focus: "healing", target: 13 },
  /** H6 */
  coma: { attribute: "constitution", target: 15 },
  /** H7 */
  amnesia: { attribute: "willpower", focus: "perseverance", target: 15 },
  /** H9 */
  shortRest: { attribute: "intelligence", focus: "healing", target: 11 },
} as const;

/** H4, H12: what a wound or a custom condition does to tests. */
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
  conditions?: readonly Hindrance[];
  /** What the test is besides its attribute, for the scope of wounds and conditions. */
  tags?: readonly string[];
}

/**
 * T1, C2, C6, C8, T6, H4, H12: the terms of any test. The attribute comes first under its own name, then
 * focus, help, fatigue, load, wounds and conditions, where they are not 0. A wound costs at least 1.
 */
export function testTerms(tester: Tester): Term[] {
  const { attribute, value, helpers = 0, fatigue = 0, load = "free", tags = [] } = tester;
  const scopes = ["all", attribute, ...tags];
  const lost = (least: number, list: readonly Hindrance[] = []): number =>
    sum(list.map(({ scope, penalty }) => (scopes.includes(scope) ? Math.max(least, Math.abs(penalty)) : 0)));
  return [
    { id: attribute, value },
    ...termsOf({
      focus: tester.focus && FOCUS_BONUS,
      help: helpBonus(helpers),
      fatigue: fatiguePenalty(fatigue),
      load: attribute === "dexterity" && loadEffects(load).dexterity,
      wounds: -lost(1, tester.wounds),
      conditions: -lost(0, tester.conditions),
    }),
  ];
}
