import { subjectOwner, type CardKind } from "../../core/cards/kind.ts";
import type { Change } from "../../core/engine/change.ts";
import { setStatus } from "../../core/engine/change.ts";
import { t } from "../../core/text.ts";
import { readName } from "../test/arguments.ts";
import { DEFENDING, defendingData } from "./defend.ts";
import { takeAction } from "./turn.ts";
import { AIM_MAX } from "../rules/attack.ts";
import { ACTIONS } from "../rules/turns.ts";
import { ownerOf } from "../character/owner.ts";

/** The actions that roll nothing. */
export const PLAIN_ACTIONS = ["defend", "aim", "move", "interact", "activate", "maintain"] as const;
export type PlainAction = (typeof PLAIN_ACTIONS)[number];

export const readAction = (name: unknown): PlainAction => readName(name, PLAIN_ACTIONS, "Age.Turn.Unknown");

/** K6. Defending again replaces the earlier effect, so it never stacks. */
function changesFor(actor: Actor, action: PlainAction): Change[] {
  if (action === "aim") return [{ op: "add", path: "system.aim", amount: 1, max: AIM_MAX }];
  return action === "defend" ? [setStatus(DEFENDING, false), setStatus(DEFENDING, true, defendingData(actor))] : [];
}

export const actionCard: CardKind<{ action: PlainAction }> = {
  type: "age-action",
  template: "age/action-card",
  title: ({ state }) => t(`Age.Turn.${state.action}.name`),
  view: ({ state: { action } }) => ({
    kind: t(`Age.ActionKind.${ACTIONS[action]}`),
    text: t(`Age.Turn.${action}.text`),
  }),
  commands: {
    open: {
      may: subjectOwner,
      run(card) {
        const { subject, actor } = ownerOf(card);
        const action = readAction(card.state.action);
        const changes = [...takeAction(actor, ACTIONS[action]), ...changesFor(actor, action)];
        return card.apply({ key: "action", subject, changes, cost: true });
      },
    },
  },
};
