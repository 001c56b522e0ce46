/** A character's test, from what bears on it to its record. Every AGE test is gathered and rolled here. */
import { sumOfFaces, gatherTest, judgeTest, testContext } from "./test-terms.ts";
import { begin, type Action, type Answer } from "#engine/action/action.ts";
import { isRecord } from "#engine/json.ts";
import { pickedPrice } from "#engine/powers/offers.ts";
import type { Picks } from "#engine/powers/vocabulary.ts";
import { Impossible, present, roll, type Asking } from "#engine/procedure.ts";
import { total, type Term } from "#engine/terms.ts";
import type { Attribute } from "#age/rules/attributes.ts";
import type { AgeCharacter, AgeSnapshot } from "#age/character/rules/character.ts";
import { RULE_TESTS } from "#age/character/rules/modifiers.ts";
import type { Dice, TestOutcome } from "#age/rules/test.ts";
import { VOCABULARY } from "#age/vocabulary.ts";

/** What a person or a rule asks of a test. Each of RULE_TESTS is one. */
export interface TestChoices {
  attribute: Attribute;
  /** A focus's key, item id or role. */
  focus?: string;
  target?: number | null;
  hidden?: boolean;
  helpers?: number;
  modifier?: number;
  /** Brings that bonus of the character's, and wounds of that scope. */
  kind?: "attack" | "casting" | "initiative";
  /** The name of a focus that counts though the character lacks it (A9). */
  sharedFocus?: string;
  mustExceed?: boolean;
  noStunts?: boolean;
  /** The switches and paid rules that are ticked. */
  picks?: Picks;
}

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
  /** Who rolls it, and which of their tests it is. T4: a later one lets its PF lapse. */
  stamp?: { actor: string; serial: number };
}

/** A rolled test, as cards store it. The outcome is kept, so that changing a setting rewrites no history. */
export interface TestRecord extends TestSetup {
  dice: Dice;
  outcome: TestOutcome;
}

/** T1, C2, C6, C8, T6, H4: everything that bears on a test, from the character and from what was chosen. */
export const planTest = (character: AgeCharacter, choices: TestChoices): TestSetup =>
  gatherTest(VOCABULARY, character, choices);

/** T4: the stunt die, if there are doubles. */
export const stuntDieOf = ([a, b, c = 0]: readonly number[]): number => (a === b || a === c || b === c ? c : 0);

/** T1, T4: all that a verdict and its PF depend on. */
const sumAndStuntPoints = (faces: readonly number[]): number => 10 * sumOfFaces(faces) + stuntDieOf(faces);

/** Rolls a test that is already planned. A caller who knows that fewer rolls differ says which are `alike`. */
export function* rollSetup(
  { settings }: AgeSnapshot,
  who: string,
  setup: TestSetup,
  alike = setup.noStunts ? sumOfFaces : sumAndStuntPoints,
): Asking<TestRecord> {
  const dice = (yield* roll(who, "test", 3, { modifier: total(setup.terms), alike })) as Dice;
  return judgeTest(setup, dice, settings);
}

/** T1–T5. It changes nothing by itself: at the table its form pays for its picks and counts it. */
export const TEST: Action<TestChoices, TestSetup, TestRecord, AgeSnapshot> = {
  plan(snapshot, who, choices) {
    const character = present(snapshot, who);
    const picked = Object.keys(choices.picks ?? {}).length > 0;
    const objections = picked ? pickedPrice(VOCABULARY, testContext(character, choices)).objections : [];
    return { plan: planTest(character, choices), objections };
  },
  roll: rollSetup,
  targets: () => [],
  keyOf: String,
  lands: () => [],
  succeeds: ({ outcome }) => outcome.success !== false,
};

/** Plans and rolls a test, as a part of any procedure. */
export const rollTest = (snapshot: AgeSnapshot, who: string, choices: TestChoices): Asking<TestRecord> =>
  begin(TEST, snapshot, who, choices);

/** What was chosen in the dialog of a step that holds a test, checked, since it may have come from another client. */
export function chosenIn({ choices }: Answer): Pick<TestChoices, "focus" | "helpers" | "modifier" | "picks"> {
  if (!isRecord(choices)) return {};
  const { focus = "", helpers = 0, modifier = 0, picks = {} } = choices;
  const isSmall = (value: unknown): value is number => Number.isInteger(value) && Math.abs(Number(value)) < 100;
  const isPick = (value: unknown): boolean => typeof value === "boolean" || Number.isInteger(value);
  if (!isSmall(helpers) || helpers < 0 || !isSmall(modifier) || !isRecord(picks) || !Object.values(picks).every(isPick))
    throw new Impossible("Notice.BadRequest");
  // The cast: each pick has just been checked.
  return { focus: String(focus), helpers, modifier, picks: picks as Picks };
}

/** How many tests a character has rolled since one of them. */
export const testsSince = ({ system }: Pick<AgeCharacter, "system">, { stamp }: TestRecord): number =>
  Math.max(0, system.testsRolled - (stamp?.serial ?? 0));

/** K2. */
export const INITIATIVE: TestChoices = { ...RULE_TESTS.initiative, kind: "initiative" };
