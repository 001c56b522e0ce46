/** T1, T2, T4: what a test is asked for with, and the number that this comes to. */
import { contextAlone } from "#engine/powers/held.ts";
import type { Picks, Context, Vocabulary } from "#engine/powers/vocabulary.ts";
import type { Term } from "#engine/terms.ts";
import type { AlphaCharacter } from "#alpha/character/rules/character.ts";
import type { Characteristic } from "#alpha/rules/characteristics.ts";
import { buyTest } from "./buy-test.ts";
import { setUpTest, type Situation, type TestSetup } from "./one-test.ts";
import { PRESET_IDS, preset, skillTest, type SkillDifficulty } from "#alpha/rules/test-table.ts";
import type { Traits } from "#alpha/rules/traits.ts";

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
  /** C8: the most PE to spend on it. */
  pe?: number;
}

/** `terms` are what the action that holds it, or whoever asks for it, adds to the characteristic. `threat` is what it resists. */
export type TestOrder = Partial<TestChoices> & { terms?: readonly Term[]; threat?: string };

/** What is left to choose in a test that an action holds. */
export type Effort = Partial<Pick<TestChoices, "modifier" | "picks" | "pe">>;

export const USUAL_TEST: Readonly<TestChoices> = {
  situation: "",
  characteristic: "H",
  degree: null,
  skill: "",
  difficulty: "average",
  modifier: 0,
  hidden: false,
};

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
export function testContext(character: AlphaCharacter, given: TestOrder): Context {
  const choices = { ...USUAL_TEST, ...given };
  const { situation, skill, picks, threat } = choices;
  const facts = {
    characteristic: demandOf(choices).characteristic,
    situation,
    skill: situation === "skill" ? skill : "",
  };
  return contextAlone(character, "testing", { facts: threat ? { ...facts, threat } : facts, picks });
}

/** Everything that bears on a test. */
export function setUpOrder(
  vocabulary: Vocabulary,
  character: AlphaCharacter,
  { terms = [], ...given }: TestOrder,
): TestSetup {
  const choices = { ...USUAL_TEST, ...given };
  const { term, kind } = demandOf(choices, character.numbers.profile);
  const setup = setUpTest(vocabulary, testContext(character, choices), [term ?? [], terms].flat(), choices.modifier);
  const automatic = setup.automatic || kind === "automatic";
  return buyTest({ ...setup, hidden: choices.hidden, automatic }, choices.pe ?? 0);
}
