import type { Card } from "#host/cards/card.ts";
import { isUndone } from "#ui/cards/report.ts";
import { subjectOwner, type CardKind } from "#host/cards/kind.ts";
import { readName } from "#ui/rolls/arguments.ts";
import { apply } from "#host/executor/commit.ts";
import { t } from "#host/text.ts";
import { ageSnapshot } from "#age/data/snapshot.ts";
import { PLAIN_ACTIONS, actionChanges, type PlainAction } from "./rules/take-action.ts";
import { ACTIONS } from "#age/rules/turns.ts";

export const readAction = (name: unknown): PlainAction => readName(name, PLAIN_ACTIONS, "Age.Turn.Unknown");

const textOf = (card: Card<{ action: PlainAction }>): string =>
  t(isUndone(card, "action") ? "Undo.Row" : `Age.Turn.${card.state.action}.text`);

export const actionCard: CardKind<{ action: PlainAction }> = {
  type: "age-action",
  template: "age/action-card",
  title: ({ state }) => t(`Age.Turn.${state.action}.name`),
  report: (card) => ({ result: textOf(card) }),
  view: (card) => ({ kind: t(`Age.ActionKind.${ACTIONS[card.state.action]}`), text: textOf(card) }),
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
