/** The one way by which every 3D&T test that someone chooses to make gets from a click to its die. */
import type { Asking } from "#engine/procedure.ts";
import type { Term } from "#engine/terms.ts";
import type { Field } from "#ui/forms/field.ts";
import { readNumber, type Values } from "#ui/forms/values.ts";
import type { Mode } from "#host/foundry/visibility.ts";
import { announce } from "#host/hooks.ts";
import { payForTest } from "#features/powers/paid-card.ts";
import { readPicks } from "#features/powers/picks.ts";
import { readChoice, readMode } from "#ui/rolls/arguments.ts";
import { perform, type Attempt } from "#ui/rolls/perform.ts";
import type { Played } from "#ui/rolls/play-out.ts";
import { t } from "#host/text.ts";
import { ownActor } from "#alpha/character/own.ts";
import { alphaSnapshot, alphaCharacter } from "#alpha/data/snapshot.ts";
import { CHARACTERISTICS } from "#alpha/rules/characteristics.ts";
import {
  SITUATIONS,
  USUAL_TEST,
  makeTest,
  testContext,
  type TestChoices,
  type TestRecord,
  type TestSetup,
} from "./rules/roll-test.ts";
import { SKILL_DIFFICULTIES } from "#alpha/rules/test-table.ts";
import { VOCABULARY } from "#alpha/vocabulary.ts";
import { testDialog } from "./dialog.ts";
import { readModifier } from "./question.ts";

declare module "#host/hooks.ts" {
  interface FacanhaHooks {
    "alpha.preTest": Attempt;
    "alpha.test": { actor: Actor; record: TestRecord };
  }
}

/** What the dialog lets a user choose. */
export interface Choices extends TestChoices {
  mode: Mode;
}

export interface TestOptions extends Partial<Choices> {
  /** The dialog's title; the test's name unless given. */
  title?: string;
  /** What an action adds to the characteristic. A test that has them offers no other situation or characteristic. */
  terms?: Term[];
  /** Choices that neither the dialog nor a hook may change. */
  fixed?: (keyof Choices)[];
  /** Whether to open the dialog. Unless given, the click's Shift key and the user's setting decide. */
  configure?: boolean;
  event?: Event;
  /** An action's own part of the dialog. `read` runs at each change and may refuse; it may give a new preview. */
  own?: { fields: Field[]; read(values: Values): void; preview?(setup: TestSetup): Promise<string> };
}

/** Checks the choices, and fills in the rest. */
function readChoices(actor: Actor, given: Partial<Choices>): Choices {
  const usual = <Key extends keyof TestChoices>(key: Key): unknown => given[key] ?? USUAL_TEST[key];
  const degree = usual("degree");
  return {
    situation: readChoice("Alpha.Test.Situation", usual("situation"), SITUATIONS),
    characteristic: readChoice("Alpha.Test.Characteristic", usual("characteristic"), CHARACTERISTICS),
    degree: degree === null ? null : readNumber(degree, t("Alpha.Test.Difficulty"), -99, 99),
    skill: String(usual("skill")),
    difficulty: readChoice("Alpha.Test.Difficulty", usual("difficulty"), SKILL_DIFFICULTIES),
    modifier: readModifier(usual("modifier")),
    hidden: Boolean(given.hidden),
    picks: readPicks(VOCABULARY, alphaCharacter(actor), given.picks),
    mode: readMode(given.mode),
  };
}

export type PlayedTest<T> = Played<T> & { choices: Choices; record: TestRecord; roll: Roll; mode: Mode };

/** Asks for a test and plays a procedure that holds it, such as a hold. It posts nothing. Null if the user cancels. */
export async function performTestIn<T>(
  actor: Actor,
  options: TestOptions,
  procedure: (choices: Choices) => Asking<T>,
  recordIn: (value: T) => TestRecord,
): Promise<PlayedTest<T> | null> {
  const { configure, event, fixed = [] } = options;
  const choices = readChoices(actor, options);
  const kept = Object.fromEntries(fixed.map((key) => [key, choices[key]]));
  const played = await perform({
    actor: ownActor(actor),
    hook: "alpha.preTest",
    choices,
    check: (chosen) => readChoices(actor, { ...chosen, ...kept }),
    configure,
    event,
    dialog: (chosen) => testDialog(actor, options, chosen),
    procedure,
  });
  const roll = played?.rolls.find(({ purpose }) => purpose === "test")?.roll;
  if (!played || !roll) return null;
  const record = recordIn(played.value);
  await payForTest(actor, testContext(alphaCharacter(actor), played.choices), played.choices.mode);
  announce("alpha.test", { actor, record });
  return { ...played, record, roll, mode: played.choices.mode };
}

/** The same, for a test by itself. */
export const performTest = (actor: Actor, options: TestOptions): Promise<PlayedTest<TestRecord> | null> =>
  performTestIn(
    actor,
    options,
    (choices) => makeTest(alphaSnapshot(actor), actor.uuid, choices, options.terms),
    (record) => record,
  );
