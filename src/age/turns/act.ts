import { postCard } from "../../core/cards/send.ts";
import { Refusal, attempt } from "../../core/notices.ts";
import { actionCard, readAction } from "./action-card.ts";
import { ageData } from "../data/actor.ts";
import { ACTIONS } from "../rules/turns.ts";
import { warnIfSpent } from "./turn.ts";

/** `game.facanha.age.act`: takes an action that rolls nothing. Null if refused with a notice. */
export const act = (actor: Actor, name: unknown): Promise<ChatMessage | null> =>
  attempt(async () => {
    if (!ageData(actor).parent.isOwner) throw new Refusal("Notice.NotYours");
    const action = readAction(name);
    warnIfSpent(actor, ACTIONS[action]);
    return (await postCard(actionCard, { actor, state: { action } })).message;
  });
