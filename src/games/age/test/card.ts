import { narratorOnly, subjectOwner, type CardKind } from "#host/cards/kind.ts";
import { send } from "#ui/cards/send.ts";
import { Refusal } from "#host/notices.ts";
import { readTargets } from "#ui/party.ts";
import { apply } from "#host/executor/commit.ts";
import { t } from "#host/text.ts";
import { isNarrator } from "#host/viewer.ts";
import { conditionChanges, boughtEffects, paidFor, type StuntState } from "#age/stunts/rules/buy.ts";
import { stuntKindsFor } from "#age/stunts/rules/purse.ts";
import { judgeTest } from "./rules/test-terms.ts";
import { ruleSettings } from "#age/data/settings.ts";
import { isSettled, owedToBuyer, stuntPicker, undoUnbought, upgradeStunts } from "#age/stunts/picker.ts";
import { readTarget } from "./arguments.ts";
import { pointsText, recordSummary, recordView, stuntTexts, sumLines, testLine, testName } from "./view.ts";

export interface TestState extends StuntState {
  /** What the test is for, if a macro said. */
  title: string;
  /** The test was rolled on another card, and this one only spends its PF. */
  spending?: boolean;
}

const picker = stuntPicker<TestState>(() => ({ kinds: stuntKindsFor("test"), damaging: false }));

/** A plain test. */
export const testCard: CardKind<TestState> = {
  type: "age-test",
  template: "age/test-card",
  title: ({ state }) => (state.spending ? t("Age.Stunt.Title") : state.title || testName(state.record)),
  report({ state }) {
    const { record, spending } = state;
    const notes = stuntTexts(state);
    if (spending) return { result: pointsText(record.outcome.stuntPoints, true), tags: [testName(record)], notes };
    return { result: recordSummary(record), lines: [testLine(record), ...sumLines(record)], notes };
  },
  upgrade: upgradeStunts,
  watches: picker.watches,
  async view(card) {
    const { record, spending } = card.state;
    const stunts = await picker.view(card);
    const { conditions } = boughtEffects(card.state);
    const roll = recordView(record);
    return {
      roll,
      spending: spending && testName(record),
      stunts: stunts && { ...stunts, unfolded: spending },
      applicable: card.isMine && !isSettled(card) && conditions.length + owedToBuyer(card).length > 0,
      readings: !spending && roll.levelName,
      narrator: isNarrator() && !spending,
      target: record.target,
      untargeted: record.target === null,
    };
  },
  clicks: {
    ...picker.clicks,
    /** A plain test has no targets of its own, so its conditions go to those chosen on the map. */
    apply: (card) =>
      send(card, "apply", {
        targets: boughtEffects(card.state).conditions.length ? readTargets("age").map(({ uuid }) => uuid) : [],
      }),
  },
  commands: {
    ...picker.commands,
    apply: {
      may: subjectOwner,
      async run(card, args) {
        if (isSettled(card)) return;
        const changes = conditionChanges(boughtEffects(card.state).conditions);
        const targets = changes.length ? readTargets("age", args.targets ?? []) : [];
        if (changes.length && !targets.length) throw new Refusal("Age.Stunt.NoTarget");
        const conditions = targets.map(({ uuid: who }, index) => ({ who, key: `target${index}`, changes }));
        await apply(card, [...conditions, ...owedToBuyer(card)]);
      },
    },
    /** T8: the narrator gives or changes the NA afterwards. */
    setTarget: {
      may: narratorOnly,
      async run(card, args) {
        const { state } = card;
        if (isSettled(card)) throw new Refusal("Age.Strike.Settled");
        const target = readTarget(args.target);
        const record = judgeTest({ ...state.record, target }, state.record.dice, ruleSettings());
        Object.assign(state, paidFor({ ...state, record }));
        await undoUnbought(card);
      },
    },
  },
};
