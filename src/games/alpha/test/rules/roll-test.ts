/** T1, T2, T4: a test from its terms to its verdict. Every test of the game is gathered and rolled here. */
import { contextAlone } from "#engine/powers/held.ts";
import { pickedPrice } from "#engine/powers/offers.ts";
import type { Picks, Context } from "#engine/powers/vocabulary.ts";
import { object, present, roll, type Asking } from "#engine/procedure.ts";
import { total, type Term } from "#engine/terms.ts";
import type { Phrase } from "#engine/text.ts";
import { cannotTest } from "#alpha/character/rules/able.ts";
import type { AlphaCharacter, AlphaSnapshot } from "#alpha/character/rules/character.ts";
import type { Characteristic } from "#alpha/rules/characteristics.ts";
import { testTerms } from "./test-terms.ts";
import {
  PRESET_IDS,
  preset,
  resolveTest,
  skillTest,
  type PresetId,
  type SkillDifficulty,
} from "#alpha/rules/test-table.ts";
import type { Traits } from "#alpha/rules/traits.ts";
import { VOCABULARY } from "#alpha/vocabulary.ts";

/** A plain test of a characteristic, a preset (T2) or a skill test (T4). */
export type Situation = "" | PresetId | "skill";
export const SITUATIONS: readonly Situation[] = ["", "skill", ...PRESET_IDS];

export interface TestChoices {
  situation: Situation;
  /** Counts in a plain test; a preset or a skill brings its own. */
  characteristic: Characteristic;
  /** A preset's modifier, where it has a range; null for the usual one. */
  degree: number | null;
  /** The name of the skill or specialisation that applies; "" if untrained. */
  skill: string;
  difficulty: SkillDifficulty;
  modifier: number;
  hidden: boolean;
  /** The switches and paid rules that are ticked. */
  picks?: Picks;
}

export const USUAL_TEST: Readonly<TestChoices> = {
  situation: "",
  characteristic: "H",
  degree: null,
  skill: "",
  difficulty: "average",
  modifier: 0,
  hidden: false,
};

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
}

/** A rolled test, as cards store it. */
export interface TestRecord extends TestSetup {
  die: number;
  success: boolean;
}

interface Demand {
  characteristic: Characteristic;
  term?: Term;
  kind?: "automatic" | "forbidden" | "roll";
}

/** What a situation calls for. A forbidden test that the narrator allows is rolled as an average one. */
export function demandOf(choices: Omit<TestChoices, "modifier" | "hidden">, profile?: Traits): Demand {
  const { situation, degree, skill, difficulty } = choices;
  if (!situation) return { characteristic: choices.characteristic };
  if (situation !== "skill") {
    const { characteristic, modifier } = preset(situation, profile);
    return { characteristic, term: { key: `Alpha.Situation.${situation}`, value: degree ?? modifier } };
  }
  const test = skillTest({ trained: Boolean(skill), difficulty });
  const rolled = test.kind === "forbidden" ? skillTest({ difficulty: "average" }) : test;
  const key = `Alpha.Test.${skill ? "Trained" : "Untrained"}.${difficulty}` as const;
  return { characteristic: "H", kind: test.kind, term: { key, value: rolled.kind === "roll" ? rolled.modifier : 0 } };
}

/** A test as rules see it. */
export function testContext(character: AlphaCharacter, given: Partial<TestChoices>): Context {
  const choices = { ...USUAL_TEST, ...given };
  const { situation, skill, picks } = choices;
  return contextAlone(character, "testing", {
    facts: { characteristic: demandOf(choices).characteristic, situation, skill },
    picks,
  });
}

/** Everything that bears on a test. `added` is what an action, such as a hold, adds to the characteristic. */
export function gatherTest(
  character: AlphaCharacter,
  given: Partial<TestChoices>,
  added: readonly Term[] = [],
): TestSetup {
  const choices = { ...USUAL_TEST, ...given };
  const { situation, modifier, hidden } = choices;
  const { characteristic, term, kind } = demandOf(choices, character.numbers.profile);
  const [first, ...others] = testTerms(VOCABULARY, testContext(character, choices), [
    ...(term ? [term] : []),
    ...added,
  ]);
  const last: Term = { key: "Alpha.Term.modifier", value: modifier };
  const terms = [first as Term, ...[...others, last].filter(({ value }) => value)];
  const skill = situation === "skill" ? choices.skill : "";
  return { actor: character.id, characteristic, situation, skill, terms, hidden, automatic: kind === "automatic" };
}

/** Why a test should not be made. */
export function testObjections(character: AlphaCharacter, given: Partial<TestChoices>): Phrase[] {
  const down = cannotTest(character);
  const forbidden = demandOf({ ...USUAL_TEST, ...given }).kind === "forbidden";
  return [
    ...(down ? [down] : []),
    ...(forbidden ? [{ key: "Alpha.Test.Forbidden" } as const] : []),
    ...pickedPrice(VOCABULARY, testContext(character, given)).objections,
  ];
}

/** A setup and its die, judged. */
export const judge = (setup: TestSetup, die: number): TestRecord => ({
  ...setup,
  die,
  success: setup.automatic || resolveTest({ value: total(setup.terms), die }).success,
});

/** Rolls a gathered test, with no objection. `unasked` says that nobody chose to make it. */
export function* rollSetup(setup: TestSetup, unasked = false): Asking<TestRecord> {
  const [die = 0] = yield* roll(setup.actor, "test", 1, { automatic: unasked || setup.automatic });
  return judge(setup, die);
}

/** A test that a character chooses to make. */
export function* makeTest(
  snapshot: AlphaSnapshot,
  who: string,
  choices: Partial<TestChoices>,
  added?: readonly Term[],
): Asking<TestRecord> {
  const character = present(snapshot, who);
  yield* object(...testObjections(character, choices));
  return yield* rollSetup(gatherTest(character, choices, added));
}
