import type { Prompting } from "#ui/actions/form.ts";
import type { AskedTest } from "./form.ts";
import { total } from "#engine/terms.ts";
import { ageCharacter } from "#age/data/snapshot.ts";
import { planTest, type TestChoices } from "./rules/roll-test.ts";

export type TestOptions = AskedTest & Prompting;

/** What a test adds to the dice as it stands, with no dialog. */
export const bonusOf = (actor: Actor, choices: TestChoices): number =>
  total(planTest(ageCharacter(actor), choices).terms);
