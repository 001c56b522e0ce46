import type { Context } from "#engine/powers/vocabulary.ts";
import { total } from "#engine/terms.ts";
import type { Field } from "#ui/forms/field.ts";
import type { Values } from "#ui/forms/values.ts";
import { ageCharacter } from "#age/data/snapshot.ts";
import { planTest, type TestChoices, type TestSetup } from "./rules/roll-test.ts";
import type { Choices, RollOptions } from "./arguments.ts";

/** An action's own part of the dialog. X is what its fields come to, which lies beside the test's choices. */
export interface OwnChoices<X> {
  /** What counts when the dialog is skipped. */
  initial: X;
  fields(initial: X): Field[];
  read(values: Values): X;
  /** Checks what a hook's listener left, which may be anything. */
  check?(choices: X): X;
  /** At each keystroke: a Refusal is shown in the dialog, and blocks its button. */
  verify?(choices: Choices & X): void;
  /** Lets one field set others. */
  onInput?(name: string, values: Values): void;
  /** The moments, besides the test's own, whose switches and paid rules the dialog offers. */
  contexts?(choices: Choices & X): Context[];
  /** Replaces the summary of the odds. */
  preview?(choices: Choices & X): Promise<string>;
}

export interface TestOptions<X extends object = object> extends TestChoices, RollOptions {
  /** The dialog's title; the test's name unless given. */
  title?: string;
  /** Choices that the dialog does not offer. */
  fixed?: (keyof Choices)[];
  own?: OwnChoices<X>;
}

/** A test as it stands with no dialog. */
export const setupOf = (actor: Actor, choices: TestChoices): TestSetup => planTest(ageCharacter(actor), choices);

/** What that adds to the dice. */
export const bonusOf = (actor: Actor, choices: TestChoices): number => total(setupOf(actor, choices).terms);
