import { postCard } from "#ui/cards/send.ts";
import { Refusal, attempt, warn } from "#host/notices.ts";
import { say } from "#host/phrases.ts";
import { playOut } from "#ui/rolls/play-out.ts";
import { ageData } from "#age/data/actor.ts";
import { ageSnapshot } from "#age/data/snapshot.ts";
import * as rules from "./rules/take-action.ts";
import { ACTIONS, type ActionKind } from "#age/rules/turns.ts";
import { actionCard, readAction } from "./action-card.ts";

/** K1: warns this user if the turn has no room for one more action of a kind. Call it before the action is counted. */
export function warnIfSpent(actor: Actor, kind: ActionKind): void {
  const warning = rules.spentWarning(ageSnapshot(actor), actor.uuid, kind);
  if (warning) warn(say(warning));
}

/** `game.facanha.age.act`: takes an action that rolls nothing. Null if cancelled or refused with a notice. */
export const act = (actor: Actor, name: unknown): Promise<ChatMessage | null> =>
  attempt(async () => {
    if (!ageData(actor).parent.isOwner) throw new Refusal("Notice.NotYours");
    const action = readAction(name);
    if (!(await playOut(rules.act(ageSnapshot(actor), actor.uuid, action)))) return null;
    warnIfSpent(actor, ACTIONS[action]);
    return (await postCard(actionCard, { actor, state: { action } })).message;
  });
