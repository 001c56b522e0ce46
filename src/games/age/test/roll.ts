import type { Mode } from "#host/foundry/visibility.ts";
import { performAction, type Prompting } from "#ui/actions/form.ts";
import { testForm, type AskedTest } from "./form.ts";
import type { TestRecord } from "./rules/roll-test.ts";

export interface Rolled {
  record: TestRecord;
  roll: Roll;
  mode: Mode;
}

/** One test, for a card to take. Null if the user or a listener cancels. */
export async function performTest(actor: Actor, options: AskedTest & Prompting): Promise<Rolled | null> {
  const { configure, event, ...asked } = options;
  const played = await performAction(testForm(actor, asked), { configure, event });
  const [first] = played?.rolls ?? [];
  return played && first ? { record: played.value, roll: first.roll, mode: played.chosen.mode } : null;
}
