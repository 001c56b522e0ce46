import { subjectOwner, type CardKind } from "#host/cards/kind.ts";
import { readName } from "#ui/rolls/arguments.ts";
import { apply } from "#host/executor/commit.ts";
import { t } from "#host/text.ts";
import { ageSnapshot } from "#age/data/snapshot.ts";
import { PLAIN_ACTIONS, actionChanges, type PlainAction } from "./rules/take-action.ts";
import { ACTIONS } from "#age/rules/turns.ts";

export const readAction = (name: unknown): PlainAction => readName(name, PLAIN_ACTIONS, "Age.Turn.Unknown");

export const actionCard: CardKind<{ action: PlainAction }> = {
  type: "age-action",
  template: "age/action-card",
  title: ({ state }) => t(`Age.Turn.${state.action}.name`),
  report: ({ state }) => ({ result: t(`Age.Turn.${state.action}.text`) }),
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
