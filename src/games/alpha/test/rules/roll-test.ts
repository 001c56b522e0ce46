/** T1, T2, T4: a test as an action. One that holds a test, such as a hold or Medicina, plans it here and adds nothing. */
import type { Action, Planned } from "#engine/action/action.ts";
import { isRecord } from "#engine/json.ts";
import { contextAlone } from "#engine/powers/held.ts";
import { pickedPrice } from "#engine/powers/offers.ts";
import type { Picks, Context } from "#engine/powers/vocabulary.ts";
import { Impossible, present } from "#engine/procedure.ts";
import type { Term } from "#engine/terms.ts";
import type { Phrase } from "#engine/text.ts";
import { cannotTest } from "#alpha/character/rules/able.ts";
import type { AlphaCharacter, AlphaSnapshot } from "#alpha/character/rules/character.ts";
import type { Characteristic } from "#alpha/rules/characteristics.ts";
import { MOST_TEST_PE, lacksPe } from "#alpha/character/rules/pe.ts";
import { buyTest } from "./buy-test.ts";
import { rollSetup, setUpTest, type Situation, type TestRecord, type TestSetup } from "./one-test.ts";
import { PRESET_IDS, preset, skillTest, type SkillDifficulty } from "#alpha/rules/test-table.ts";
import type { Traits } from "#alpha/rules/traits.ts";
import { VOCABULARY } from "#alpha/vocabulary.ts";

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
export function gatherTest(character: AlphaCharacter, { terms = [], ...given }: TestOrder): TestSetup {
  const choices = { ...USUAL_TEST, ...given };
  const { term, kind } = demandOf(choices, character.numbers.profile);
  const setup = setUpTest(VOCABULARY, testContext(character, choices), [term ?? [], terms].flat(), choices.modifier);
  const automatic = setup.automatic || kind === "automatic";
  return buyTest({ ...setup, hidden: choices.hidden, automatic }, choices.pe ?? 0);
}

/** The same, with why it should not be made. `down` is the objection to the character's state, for an action that asks more of it. */
export function planTest(
  character: AlphaCharacter,
  order: TestOrder,
  down = cannotTest(character),
): Planned<TestSetup> {
  const objections: Phrase[] = down ? [down] : [];
  if (demandOf({ ...USUAL_TEST, ...order }).kind === "forbidden") objections.push({ key: "Alpha.Test.Forbidden" });
  objections.push(...pickedPrice(VOCABULARY, testContext(character, order)).objections);
  const plan = gatherTest(character, order);
  // Of a hidden difficulty, what would be spent must not show before the roll.
  objections.push(...[lacksPe(character, plan.hidden ? order.pe : plan.pe) || []].flat());
  return { plan, objections };
}

/** An effort that may have come from another client. */
export function readEffort(given: unknown): Required<Effort> {
  const { modifier = 0, picks = {}, pe = 0 } = isRecord(given) ? given : {};
  const isSmall = (value: unknown, most: number): boolean => Number.isInteger(value) && Math.abs(Number(value)) <= most;
  const isPick = (pick: unknown): boolean => typeof pick === "boolean" || isSmall(pick, 9999);
  if (!isSmall(pe, MOST_TEST_PE) || Number(pe) < 0) throw new Impossible("Notice.BadRequest");
  if (!isSmall(modifier, 99) || !isRecord(picks) || !Object.values(picks).every(isPick))
    throw new Impossible("Notice.BadRequest");
  // The cast: each pick has just been checked.
  return { modifier: Number(modifier), picks: picks as Picks, pe: Number(pe) };
}

/** A test that a character chooses to make. What is picked for it is paid on a card of its own. */
export const TEST: Action<TestOrder, TestSetup, TestRecord, AlphaSnapshot> = {
  plan: (snapshot, who, order) => planTest(present(snapshot, who), order),
  roll: (_snapshot, _who, setup) => rollSetup(setup),
  targets: () => [],
  keyOf: String,
  lands: () => [],
  succeeds: ({ success }) => success,
};
