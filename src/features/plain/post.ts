import type { Posting } from "#host/cards/create.ts";
import { postCard } from "#ui/cards/send.ts";
import { characterOf } from "#host/data/character.ts";
import { actorAt } from "#host/foundry/documents.ts";
import { Refusal, attempt } from "#host/notices.ts";
import { nameOf, subjectOf } from "#host/subject.ts";
import { changeCard, readAmount, type Amount, type ChangeState } from "./card.ts";

/** A macro may pass actors, tokens or their documents. Each must be a character in play that this user owns. */
function ownedActor(given: unknown): Actor {
  const { uuid, actor } = (given ?? {}) as { uuid?: string; actor?: Actor };
  const found = actorAt(uuid) ?? (given instanceof foundry.documents.Item ? null : actorAt(actor?.uuid));
  if (!found || !characterOf(found)) throw new Refusal("Plain.NoActor");
  if (!found.isOwner) throw new Refusal("Plain.NotYours", { name: nameOf(subjectOf(found)) });
  return found;
}

/** Posts a card of damage or healing, and applies it. */
export async function postChange(
  who: unknown,
  amount: Amount,
  posting: Pick<Posting<ChangeState>, "mode"> = {},
): Promise<ChatMessage> {
  const actors = [...new Set((who instanceof Set ? [...who] : [who].flat()).map(ownedActor))];
  if (!actors.length) throw new Refusal("Plain.NoActor");
  const state = { ...amount, amount: readAmount(amount.amount), targets: actors.map((one) => subjectOf(one)) };
  // A player's card must be about an actor of theirs.
  const actor = actors.length === 1 || !game.user.isGM ? actors[0] : null;
  return (await postCard(changeCard, { ...posting, actor, state })).message;
}

/** `game.facanha.damage`. Resolves to the message, or to null if refused with a notice. */
export const damage = (
  who: Actor | Actor[],
  amount: number,
  options?: { penetrating?: boolean },
): Promise<ChatMessage | null> =>
  attempt(() => postChange(who, { kind: "damage", amount, penetrating: Boolean(options?.penetrating) }));

/** `game.facanha.heal`. */
export const heal = (who: Actor | Actor[], amount: number): Promise<ChatMessage | null> =>
  attempt(() => postChange(who, { kind: "healing", amount, penetrating: false }));
