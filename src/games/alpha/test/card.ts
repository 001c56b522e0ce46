import { followUpButton, takeFollowUp } from "./follow-up.ts";
import type { CardKind } from "#host/cards/kind.ts";
import { t } from "#host/text.ts";
import type { TestRecord } from "./rules/one-test.ts";
import { recordSummary, recordView, testLine, testName } from "./view.ts";

export interface TestState {
  record: TestRecord;
  /** What the test is for, if a macro said. */
  title: string;
}

const consequenceOf = ({ success, situation }: TestRecord): string | undefined =>
  !success && (situation === "catchFriend" || situation === "fromBehind")
    ? t(`Alpha.Test.Failed.${situation}`)
    : undefined;

/** A test of a characteristic, a preset or a skill. */
export const testCard: CardKind<TestState> = {
  type: "alpha-test",
  template: "alpha/test-card",
  title: ({ state }) => state.title || testName(state.record),
  report: ({ state: { record } }) => ({
    result: recordSummary(record),
    lines: [testLine(record)],
    warning: consequenceOf(record),
  }),
  view: ({ state: { record }, voided }) => ({
    roll: recordView(record),
    consequence: consequenceOf(record),
    followUp: !voided && followUpButton(record),
  }),
  clicks: { followUp: takeFollowUp },
};
