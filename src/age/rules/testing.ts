/** A character's test, from what bears on it to its record. Every AGE test is gathered and rolled here. */
import { set, type Change } from "../../core/engine/change.ts";
import { present, roll, type Asking, type Procedure } from "../../core/engine/procedure.ts";
import { total, type Term } from "../../core/engine/terms.ts";
import type { Attribute } from "./attributes.ts";
import { bonusTerms, type AgeCharacter, type AgeSnapshot } from "./character.ts";
import { itemsOfType, type ItemOf } from "./items.ts";
import { testTerms } from "./modifiers.ts";
import type { RuleSettings } from "./settings.ts";
import { labelled, termsOf } from "./terms.ts";
import { resolveTest, type Dice, type Test, type TestOutcome } from "./test.ts";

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

/** A character's focus by its key, its item id or its role. */
export const focusOf = (character: AgeCharacter, wanted: string | undefined): ItemOf<"age-focus"> | undefined =>
  wanted && wanted !== "none"
    ? itemsOfType(character, "age-focus").find(({ id, system }) => [system.key, id, system.role].includes(wanted))
    : undefined;

/** T1, C2, C6, C8, T6, H4: everything that bears on a test, from the character and from what was chosen. */
export function planTest(character: AgeCharacter, choices: TestChoices): TestSetup {
  const { system, numbers } = character;
  const { attribute, kind, helpers, modifier, target = null, mustExceed = false, noStunts = false } = choices;
  const focus = focusOf(character, choices.focus)?.name ?? choices.sharedFocus ?? "";
  const own = testTerms({
    attribute,
    value: numbers.attributes[attribute],
    focus: Boolean(focus),
    helpers,
    fatigue: system.fatigue,
    load: numbers.load.state,
    wounds: itemsOfType(character, "age-wound").map((wound) => wound.system),
    tags: kind && [kind],
  });
  return {
    attribute,
    focus,
    terms: [
      ...labelled(own),
      ...bonusTerms(character, "tests"),
      ...(kind ? bonusTerms(character, kind) : []),
      ...labelled(termsOf({ modifier })),
    ],
    target,
    hidden: Boolean(choices.hidden) && target !== null,
    mustExceed,
    noStunts,
    stuntBonus: total(bonusTerms(character, "stuntPoints")),
    stamp: { actor: character.id, serial: system.testsRolled + 1 },
  };
}

export const asTest = ({ terms, target, mustExceed, stuntBonus, noStunts }: TestSetup): Test => ({
  modifier: total(terms),
  target,
  mustExceed,
  stuntBonus,
  noStunts,
});

/** A setup and its dice, judged. */
export const judgeTest = (setup: TestSetup, dice: Dice, settings: RuleSettings): TestRecord => ({
  ...setup,
  dice,
  outcome: resolveTest({ ...asTest(setup), dice }, settings),
});

/** Rolls a test that is already planned. */
export function* rollSetup({ settings }: AgeSnapshot, who: string, setup: TestSetup): Asking<TestRecord> {
  const dice = (yield* roll(who, "test", 3, { modifier: total(setup.terms) })) as Dice;
  return judgeTest(setup, dice, settings);
}

/** Plans and rolls a test, as a part of any procedure. */
export const rollTest = (snapshot: AgeSnapshot, who: string, choices: TestChoices): Asking<TestRecord> =>
  rollSetup(snapshot, who, planTest(present(snapshot, who), choices));

/** T4: what a character remembers of a test, so that the PF of its earlier ones lapse. */
export const countTest = ({ stamp }: TestRecord): Change[] => (stamp ? [set("system.testsRolled", stamp.serial)] : []);

/** How many tests a character has rolled since one of them. */
export const testsSince = ({ system }: Pick<AgeCharacter, "system">, { stamp }: TestRecord): number =>
  Math.max(0, system.testsRolled - (stamp?.serial ?? 0));

/** A test that nothing else comes of. */
export function* plainTest(snapshot: AgeSnapshot, who: string, choices: TestChoices): Procedure<TestRecord> {
  const outcome = yield* rollTest(snapshot, who, choices);
  return { outcome, changes: [{ who, key: "tested", changes: countTest(outcome) }] };
}
