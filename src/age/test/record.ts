import { readFaces } from "../../core/foundry/dice.ts";
import { Refusal } from "../../core/notices.ts";
import { total, type Term } from "../../core/engine/terms.ts";
import { isAttribute, type Attribute } from "../rules/attributes.ts";
import { RULE_TESTS } from "../rules/modifiers.ts";
import { resolveTest, type Dice, type Test, type TestOutcome } from "../rules/test.ts";
import { ruleSettings } from "../settings.ts";

/** A test that is ready to roll. */
export interface TestSetup {
  attribute: Attribute;
  /** The focus's name, or "". */
  focus: string;
  terms: Term[];
  target: number | null;
  /** Players may not see the NA, nor the odds, margin or level from which it follows. */
  hidden: boolean;
  mustExceed: boolean;
  noStunts: boolean;
  stuntBonus: number;
  /** Who rolled it and when, on their own clock. T4: a later test lets its PF lapse. */
  stamp?: { actor: string; at: number };
}

/** A rolled test, as cards store it. The outcome is kept, so that changing a setting rewrites no history. */
export interface TestRecord extends TestSetup {
  dice: Dice;
  outcome: TestOutcome;
}

export const asTest = (setup: TestSetup): Test => ({ ...setup, modifier: total(setup.terms) });

/** A setup and its dice, judged. */
export const judge = (setup: TestSetup, dice: Dice): TestRecord => ({
  ...setup,
  dice,
  outcome: resolveTest({ ...asTest(setup), dice }, ruleSettings()),
});

/** What a card demands of a test that a rule calls for. */
export function demandsOf(rule: Exclude<keyof typeof RULE_TESTS, "interrupt">): Partial<TestSetup> {
  const { attribute, target, noStunts } = RULE_TESTS[rule];
  return { attribute, target, noStunts };
}

/** On the executor: checks a record from another client, and judges it anew under what the card demands. */
export function acceptRecord(sent: unknown, demanded: Partial<TestSetup>): TestRecord {
  const { attribute, focus, terms, dice, stuntBonus, stamp } = (sent ?? {}) as Partial<TestRecord>;
  const isSmall = (value: unknown): value is number => Number.isInteger(value) && Math.abs(Number(value)) < 1000;
  if (
    !isAttribute(attribute) ||
    !isSmall(stuntBonus) ||
    !Array.isArray(terms) ||
    !terms.every((term) => isSmall(term?.value))
  ) {
    throw new Refusal("Notice.BadRequest");
  }
  const plain = {
    target: null,
    hidden: false,
    mustExceed: false,
    noStunts: false,
    stamp: { actor: String(stamp?.actor), at: Number(stamp?.at) || 0 },
  };
  return judge(
    { attribute, focus: String(focus ?? ""), terms, stuntBonus, ...plain, ...demanded },
    readFaces(dice, 3) as Dice,
  );
}
