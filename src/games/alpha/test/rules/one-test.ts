/** T1: the game's one test, from a context to its verdict. It takes the vocabulary, since a resistance is a word of it. */
import { rulesInForce, labelFor, modifierTerms, modifiersIn, wordsAt } from "#engine/powers/modifiers.ts";
import type { Vocabulary, Context } from "#engine/powers/vocabulary.ts";
import { roll, type Asking } from "#engine/procedure.ts";
import { total, type Term } from "#engine/terms.ts";
import { asAlpha, bonusTerms } from "#alpha/character/rules/character.ts";
import type { Characteristic } from "#alpha/rules/characteristics.ts";
import { resolveTest, type PresetId } from "#alpha/rules/test-table.ts";

/** A plain test of a characteristic, a preset (T2) or a skill test (T4). */
export type Situation = "" | PresetId | "skill";

/** A test that is ready to roll. */
export interface TestSetup {
  /** Who rolls: only those who may see that character's numbers see the target. */
  actor: string;
  characteristic: Characteristic;
  situation: Situation;
  /** The skill's name, or "". */
  skill: string;
  /** They add up to the target, the characteristic first. */
  terms: Term[];
  /** Players may not see the target, nor the odds from which it follows. */
  hidden: boolean;
  /** T4: it succeeds whatever the die. */
  automatic: boolean;
  /** The rule or the PE by which it is `automatic`. */
  sure?: Omit<Term, "value">;
  /** The rule by which two dice are rolled, and the better counts. */
  twice?: Omit<Term, "value">;
  /** C8: the PE that it takes. */
  pe?: number;
}

/** A rolled test, as cards store it. */
export interface TestRecord extends TestSetup {
  die: number;
  /** Of two dice, the one that does not count. */
  worse?: number;
  success: boolean;
}

/** Its terms are the characteristic, then `more`, then what effects and rules add, and last the modifier. */
export function setUpTest(vocabulary: Vocabulary, context: Context, more: readonly Term[], modifier = 0): TestSetup {
  // The cast: these are the facts of the moment "testing".
  const {
    characteristic,
    situation = "",
    skill = "",
  } = context.facts as Pick<TestSetup, "characteristic"> & Partial<Pick<TestSetup, "situation" | "skill">>;
  const [self, rules] = [asAlpha(context.self), rulesInForce(vocabulary, context)];
  const first: Term = { key: `Alpha.Characteristic.${characteristic}`, value: self.numbers.stats[characteristic] };
  const others = characteristic === "F" ? modifierTerms(first.value, modifiersIn(rules, "testF")) : [];
  others.push(...more, ...bonusTerms(self, "tests"));
  others.push(...modifierTerms(first.value + total(others), modifiersIn(rules, "test")));
  others.push({ key: "Alpha.Term.modifier", value: modifier });
  const terms = [first, ...others.filter(({ value }) => value)];
  const setup = { actor: self.id, characteristic, situation, skill, terms, hidden: false, automatic: false };
  const luck = wordsAt(rules, "sure");
  const [sure, twice] = ["success", "better"].map((how) => luck.find(({ word }) => word.how === how));
  if (sure) return { ...setup, automatic: true, sure: labelFor(sure.context) };
  return twice ? { ...setup, twice: labelFor(twice.context) } : setup;
}

/** A setup and its die, judged. */
export const judge = (setup: TestSetup, die: number): TestRecord => ({
  ...setup,
  die,
  success: setup.automatic || Boolean(setup.sure) || resolveTest({ value: total(setup.terms), die }).success,
});

/** Rolls a gathered test, with no objection. */
export function* rollSetup(setup: TestSetup): Asking<TestRecord> {
  const [die = 0] = yield* roll(setup.actor, "test", 1, { automatic: setup.automatic });
  if (!setup.twice || setup.automatic) return judge(setup, die);
  const [second = 0] = yield* roll(setup.actor, "test", 1);
  return { ...judge(setup, Math.min(die, second)), worse: Math.max(die, second) };
}
