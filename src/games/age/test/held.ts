/** A test that a card calls for: whoever clicks rolls it, and the executor takes it again with those dice. */
import { isRecord } from "#engine/json.ts";
import type { Result } from "#engine/procedure.ts";
import type { Data } from "#engine/system.ts";
import type { EditableCard } from "#host/executor/editable-card.ts";
import { replay } from "#host/executor/host.ts";
import type { Mode } from "#host/foundry/visibility.ts";
import { performAction, type Prompting } from "#ui/actions/form.ts";
import { ageSnapshot } from "#age/data/snapshot.ts";
import { testForm, type AskedTest } from "./form.ts";
import { takeTest, type HeldTest } from "./rules/held-test.ts";
import type { TestRecord } from "./rules/roll-test.ts";

export interface HeldRoll {
  /** For `replayHeld`, on the executor. */
  record: Data;
  roll: Roll;
  mode: Mode;
  /** Pays for its picks, counts it and fires its hook. That comes last, so that the executor finds the roller unchanged. */
  afterSending(): unknown;
}

/** Asks and rolls, with the sheet's own dialog and hook. Null if the user or a listener cancels. */
export async function rollHeld(
  actor: Actor,
  test: HeldTest,
  { configure, event, ...asked }: Partial<AskedTest> & Prompting,
): Promise<HeldRoll | null> {
  const { afterRoll, ...form } = testForm(actor, { ...test.called, fixed: ["attribute", "target"], ...asked });
  const played = await performAction({ ...form, rules: test }, { configure, event });
  if (!played?.rolls[0]) return null;
  const { value, chosen, answers } = played;
  return {
    record: { choices: form.forRules(chosen)[1], answers },
    roll: played.rolls[0].roll,
    mode: chosen.mode,
    afterSending: () => afterRoll(value, chosen),
  };
}

export function replayHeld(card: EditableCard, actor: Actor, test: HeldTest, sent: unknown): Result<TestRecord> {
  const { choices, answers } = isRecord(sent) ? sent : ({} as Data);
  return replay(card, takeTest(ageSnapshot(actor), actor.uuid, test, choices), answers);
}
