import type { Prompting } from "#ui/actions/form.ts";
import type { AskedTest } from "./form.ts";
import { total } from "#engine/terms.ts";
import { ageCharacter } from "#age/data/snapshot.ts";
import { planTest, type TestChoices, type TestSetup } from "./rules/roll-test.ts";

export type TestOptions = AskedTest & Prompting;

/** A test as it stands with no dialog. */
export const setupOf = (actor: Actor, choices: TestChoices): TestSetup => planTest(ageCharacter(actor), choices);

/** What that adds to the dice. */
export const bonusOf = (actor: Actor, choices: TestChoices): number => total(setupOf(actor, choices).terms);
