import { narratorOnly, type CardKind } from "../../core/cards/kind.ts";
import { readNumber } from "../../core/forms/values.ts";
import { t } from "../../core/text.ts";
import { TARGET_RANGE } from "../actions/test-fields.ts";
import { judge, type TestRecord } from "../dice/record.ts";
import { recordView, testName } from "../dice/view.ts";

export interface TestState {
  record: TestRecord;
  /** What the test is for, if a macro said. */
  title: string;
}

/** A plain test. */
export const testCard: CardKind<TestState> = {
  type: "age-test",
  template: "age/test-card",
  title: ({ state }) => state.title || testName(state.record),
  view({ state: { record } }) {
    const roll = recordView(record);
    return {
      roll,
      readings: roll.levelName,
      narrator: game.user.isGM,
      target: record.target,
      untargeted: record.target === null,
    };
  },
  commands: {
    /** T8: the narrator gives or changes the NA afterwards. */
    setTarget: {
      may: narratorOnly,
      run({ state }, args) {
        const target = readNumber(args.target, t("Age.Test.Target"), ...TARGET_RANGE);
        state.record = judge({ ...state.record, target }, state.record.dice);
      },
    },
  },
};
