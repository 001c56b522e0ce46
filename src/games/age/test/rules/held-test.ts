/** An action that is a test which something calls for, and what comes of it. The test is the sheet's own. */
import { begin, type Action } from "#engine/action/action.ts";
import { isRecord } from "#engine/json.ts";
import type { Application, Procedure } from "#engine/procedure.ts";
import type { Phrase } from "#engine/text.ts";
import type { AgeSnapshot } from "#age/character/rules/character.ts";
import { isAttribute } from "#age/rules/attributes.ts";
import { TEST, chosenIn, type TestChoices, type TestRecord, type TestSetup } from "./roll-test.ts";

/** Its choices may have come from another client. */
export interface HeldTest extends Action<unknown, TestSetup, TestRecord, AgeSnapshot> {
  /** What is called for. Whoever rolls may change its focus, and add help, a modifier and picks. */
  called: TestChoices;
}

interface Around {
  /** Throws if there is no such test to make. */
  objection?(snapshot: AgeSnapshot, who: string): Phrase | false | undefined;
  outcome?(snapshot: AgeSnapshot, who: string, record: TestRecord): Application[];
}

export const heldTest = (called: TestChoices, { objection, outcome }: Around = {}): HeldTest => ({
  ...TEST,
  called,
  plan(snapshot, who, choices) {
    const own = objection?.(snapshot, who);
    // No dialog offers another attribute, but a hook's listener may set one.
    const attribute = isRecord(choices) && isAttribute(choices.attribute) ? choices.attribute : called.attribute;
    const test = TEST.plan(snapshot, who, { ...called, ...chosenIn({ option: "", choices }), attribute });
    return own ? { ...test, objections: [own, ...test.objections] } : test;
  },
  lands: (snapshot, { who }, record) => outcome?.(snapshot, who, record) ?? [],
});

/** Such a test from its dice to what comes of it. */
export function* takeTest(
  snapshot: AgeSnapshot,
  who: string,
  test: HeldTest,
  choices?: unknown,
): Procedure<TestRecord> {
  const outcome = yield* begin(test, snapshot, who, choices);
  return { outcome, changes: test.lands(snapshot, { who, key: "" }, outcome, [0]) };
}
