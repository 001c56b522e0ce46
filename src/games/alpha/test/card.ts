import type { CardKind } from "#host/cards/kind.ts";
import { t } from "#host/text.ts";
import type { TestRecord } from "./rules/roll-test.ts";
import { testForum } from "./forum.ts";
import { recordSummary, recordView, testName } from "./view.ts";

export interface TestState {
  record: TestRecord;
  /** What the test is for, if a macro said. */
  title: string;
}

/** A test of a characteristic, a preset or a skill. */
export const testCard: CardKind<TestState> = {
  type: "alpha-test",
  template: "alpha/test-card",
  title: ({ state }) => state.title || testName(state.record),
  forum: testForum,
  summary: ({ state }) => recordSummary(state.record),
  view({ state: { record } }) {
    const { success, situation } = record;
    const costly = !success && (situation === "catchFriend" || situation === "fromBehind");
    return { roll: recordView(record), consequence: costly && t(`Alpha.Test.Failed.${situation}`) };
  },
};
