import { warnIfSpent } from "#ui/actions/spent.ts";
import { postCard } from "#ui/cards/send.ts";
import { Refusal, attempt } from "#host/notices.ts";
import { playOut } from "#ui/rolls/play-out.ts";
import { ageData } from "#age/data/actor.ts";
import { ageSnapshot } from "#age/data/snapshot.ts";
import * as rules from "./rules/take-action.ts";
import { actionCard, readAction } from "./action-card.ts";

/** `game.facanha.age.act`: takes an action that rolls nothing. Null if cancelled or refused with a notice. */
export const act = (actor: Actor, name: unknown): Promise<ChatMessage | null> =>
  attempt(async () => {
    if (!ageData(actor).parent.isOwner) throw new Refusal("Notice.NotYours");
    const action = readAction(name);
    if (!(await playOut(rules.act(ageSnapshot(actor), actor.uuid, action)))) return null;
    warnIfSpent(actor, rules.actionChanges(ageSnapshot(actor), actor.uuid, action));
    return (await postCard(actionCard, { actor, state: { action } })).message;
  });
