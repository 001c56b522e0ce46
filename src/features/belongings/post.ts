import { createCard } from "#host/cards/create.ts";
import { send } from "#ui/cards/send.ts";
import { characterOf } from "#host/data/character.ts";
import { sending, type Wanted } from "#engine/belongings/transfer.ts";
import { actorAt } from "#host/foundry/documents.ts";
import { audienceOf, audienceWith, currentMode } from "#host/foundry/visibility.ts";
import { Refusal } from "#host/notices.ts";
import { party } from "#ui/party.ts";
import { rulesetOf } from "#host/ruleset.ts";
import { subjectOf, type Subject } from "#host/subject.ts";
import { asRefusal } from "#host/executor/host.ts";
import { transferCard } from "./card.ts";
import { characterAt } from "./parcels.ts";
import { isStash, stashOf, stashSubject } from "#host/stash.ts";
import { checkRights } from "./move-goods.ts";

/** The stash may not exist yet. */
export type Receiver = Actor | "stash";

const concernsParty = (actor: Actor): boolean =>
  actor.hasPlayerOwner || isStash(actor) || Boolean(characterOf(actor)?.isHero);

/** Refuses here what the executor would, so that no card is posted for it. */
function check(giver: Actor, receivers: Actor[], wanted: Wanted): void {
  checkRights(game.user, giver, receivers, wanted);
  const isLocal = receivers.length > 0 && [giver, ...receivers].every(({ isOwner }) => isOwner);
  if (!game.users.activeGM && !isLocal) throw new Refusal("Belongings.NoNarrator");
  try {
    if (receivers.length) sending(characterAt(giver), receivers.map(characterAt), wanted);
  } catch (error) {
    throw asRefusal(error);
  }
}

/** Posts the card of a transfer, and has it carried out. One that is refused leaves no card. */
export async function postTransfer(giver: Actor, given: Receiver[], wanted: Wanted): Promise<ChatMessage> {
  const ruleset = rulesetOf(giver);
  if (!ruleset || !actorAt(giver.uuid) || !given.length) throw new Refusal("Party.NoSuchTarget");
  const receivers = given.flatMap((one) => (one === "stash" ? stashOf(ruleset) : one) ?? []);
  check(giver, receivers, wanted);

  // A player's card must be about an actor of theirs.
  const actor = [giver, ...receivers, ...party(ruleset)].find(({ isOwner }) => isOwner);
  if (!actor) throw new Refusal("Party.NoneYours");
  const named = (one: Receiver): Subject => (one === "stash" || isStash(one) ? stashSubject(ruleset) : subjectOf(one));
  const items = wanted.items.map(({ id, quantity }) => {
    const item = giver.items.get(id);
    return { id, quantity, name: item?.name ?? "", img: item?.img ?? "" };
  });
  const state = { from: named(giver), to: given.map(named), money: wanted.money, items, sent: false };
  const involved = [giver, ...receivers];
  const open = given.includes("stash") || involved.some(concernsParty);
  const mode = open
    ? audienceWith(currentMode() === "public" ? "public" : "gm", [actor, ...involved])
    : audienceOf("gm");
  const card = await createCard(transferCard, { actor, state, mode });
  try {
    await send(card, "open");
  } catch (error) {
    if (error instanceof Refusal && error.key.startsWith("Belongings.Refused."))
      await game.messages.get(card.id)?.delete();
    throw error;
  }
  return card.message;
}
