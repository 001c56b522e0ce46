import { narratorOnly, subjectOwner, type CardKind } from "../../core/cards/kind.ts";
import { send } from "../../core/cards/send.ts";
import { Refusal } from "../../core/notices.ts";
import { readTargets } from "../../core/party.ts";
import { subjectOf } from "../../core/subject.ts";
import { t } from "../../core/text.ts";
import { readTarget } from "./arguments.ts";
import { conditionChanges } from "../stunts/offers.ts";
import { judge } from "./record.ts";
import { recordView, testName } from "./view.ts";
import { stuntKindsFor } from "../rules/stunts.ts";
import { dropUnpaid, effectsOf, isSettled, ownApplication, stuntPicker, type StuntState } from "../stunts/picker.ts";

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
  async view(card) {
    const { record, spending } = card.state;
    const stunts = await picker.view(card);
    const { defense, extraActions, conditions } = effectsOf(card.state);
    const roll = recordView(record);
    return {
      roll,
      spending: spending && testName(record),
      stunts: stunts && { ...stunts, unfolded: spending },
      applicable: card.isMine && !isSettled(card) && defense + extraActions + conditions.length > 0,
      readings: !spending && roll.levelName,
      narrator: game.user.isGM && !spending,
      target: record.target,
      untargeted: record.target === null,
    };
  },
  clicks: {
    ...picker.clicks,
    /** A plain test has no targets of its own, so its conditions go to those chosen on the map. */
    apply: (card) =>
      send(card, "apply", {
        targets: effectsOf(card.state).conditions.length ? readTargets("age").map(({ uuid }) => uuid) : [],
      }),
  },
  commands: {
    ...picker.commands,
    apply: {
      may: subjectOwner,
      async run(card, args) {
        if (isSettled(card)) return;
        const changes = conditionChanges(effectsOf(card.state).conditions);
        const targets = changes.length ? readTargets("age", args.targets ?? []) : [];
        if (changes.length && !targets.length) throw new Refusal("Age.Stunt.NoTarget");
        await card.apply(
          ...targets.map((actor, index) => ({ key: `target${index}`, subject: subjectOf(actor), changes })),
          ...ownApplication(card),
        );
      },
    },
    /** T8: the narrator gives or changes the NA afterwards. */
    setTarget: {
      may: narratorOnly,
      run(card, args) {
        const { state } = card;
        if (isSettled(card)) throw new Refusal("Age.Strike.Settled");
        const target = readTarget(args.target);
        state.record = judge({ ...state.record, target }, state.record.dice);
        dropUnpaid(state);
      },
    },
  },
};
