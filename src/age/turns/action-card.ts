import { subjectOwner, type CardKind } from "../../core/cards/kind.ts";
import { readName } from "../../core/rolls/arguments.ts";
import { apply } from "../../core/table/commit.ts";
import { t } from "../../core/text.ts";
import { ageSnapshot } from "../data/snapshot.ts";
import { PLAIN_ACTIONS, actionChanges, type PlainAction } from "../rules/acting.ts";
import { ACTIONS } from "../rules/turns.ts";

export const readAction = (name: unknown): PlainAction => readName(name, PLAIN_ACTIONS, "Age.Turn.Unknown");

export const actionCard: CardKind<{ action: PlainAction }> = {
  type: "age-action",
  template: "age/action-card",
  title: ({ state }) => t(`Age.Turn.${state.action}.name`),
  summary: ({ state }) => t(`Age.Turn.${state.action}.text`),
  view: ({ state: { action } }) => ({
    kind: t(`Age.ActionKind.${ACTIONS[action]}`),
    text: t(`Age.Turn.${action}.text`),
  }),
  commands: {
    open: {
      may: subjectOwner,
      run(card) {
        const { actor } = card.about(card.sender);
        const changes = actionChanges(ageSnapshot(actor), actor.uuid, readAction(card.state.action));
        return apply(card, [{ who: actor.uuid, key: "action", changes, cost: true }]);
      },
    },
  },
};
