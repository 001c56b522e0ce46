/** K1: the actions of a turn are counted and warned of, and never blocked. */
import type { Change } from "../../core/engine/change.ts";
import { combatOf } from "../../core/foundry/scene.ts";
import { warn } from "../../core/notices.ts";
import { t } from "../../core/text.ts";
import { ageData } from "../data/actor.ts";
import { countActions, type ActionKind } from "../rules/turns.ts";

/** The changes that count an action. There are none for a free action, or outside a running combat. */
export const takeAction = (actor: Actor, kind: ActionKind): Change[] =>
  kind !== "free" && combatOf(actor) ? [{ op: "add", path: `system.actions.${kind}`, amount: 1, max: 99 }] : [];

/** Warns this user if the actor is down, or the turn has no room for one more action of a kind. Call it first. */
export function warnIfSpent(actor: Actor, kind: ActionKind): void {
  const { name, statuses } = actor;
  const down = ["dead", "unconscious", "defeated"].find((id) => statuses.has(id));
  if (down) warn(t("Age.Turn.Down", { name, status: t(`Status.${down}`) }));
  else if (kind !== "free" && combatOf(actor) && !countActions(ageData(actor).actions).left[kind])
    warn(t(`Age.Turn.Spent.${kind}`, { name }));
}
