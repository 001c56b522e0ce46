/** The functions of `game.facanha`. Each resolves to null if it is refused, with a notice. */
import { carriedOf } from "#host/data/carried.ts";
import { characterOf } from "#host/data/character.ts";
import { MONEY_MAX } from "#engine/belongings/coins.ts";
import { QUANTITY_MAX } from "#engine/belongings/stack.ts";
import { readNumber } from "#ui/forms/values.ts";
import { actorAt } from "#host/foundry/documents.ts";
import { attempt, Refusal } from "#host/notices.ts";
import { offeredRulesets } from "#host/offered.ts";
import { party } from "#ui/party.ts";
import { rulesets } from "#host/ruleset.ts";
import { t } from "#host/text.ts";
import * as loot from "./allow-loot.ts";
import { postTransfer, type Receiver } from "./post.ts";

/** From an actor, a token or its document, or a UUID. */
function readActor(given: unknown): Actor {
  const named = given as { actor?: Actor; uuid?: string } | null;
  const actor = given instanceof foundry.documents.Item ? null : actorAt(named?.actor?.uuid ?? named?.uuid ?? given);
  if (!actor || !characterOf(actor)) throw new Refusal("Belongings.NoCharacter");
  return actor;
}

const readReceiver = (given: unknown): Receiver => (given === "stash" ? given : readActor(given));

export const give = (item: unknown, receiver: unknown, quantity: unknown = 1): Promise<ChatMessage | null> =>
  attempt(() => {
    if (!(item instanceof foundry.documents.Item) || !item.actor) throw new Refusal("Belongings.NoItem");
    if (!carriedOf(item)) throw new Refusal("Belongings.Refused.notGear", { item: item.name });
    const items = [{ id: item.id ?? "", quantity: readNumber(quantity, t("Field.quantity"), 1, QUANTITY_MAX) }];
    return postTransfer(readActor(item.actor), [readReceiver(receiver)], { money: 0, items });
  });

/** A list of receivers shares the sum. */
export const giveMoney = (giver: unknown, receivers: unknown, sum: unknown): Promise<ChatMessage | null> =>
  attempt(() => {
    const money = readNumber(sum, t("Belongings.Money"), 1, MONEY_MAX);
    return postTransfer(readActor(giver), [receivers].flat().map(readReceiver), { money, items: [] });
  });

export const allowLoot = (fallen: unknown): Promise<Actor[] | null> =>
  attempt(() => loot.allowLoot([fallen].flat().map(readActor)));

/** With no ruleset, it is that of the user's own hero. `taker` is the hero who takes, if this user owns several. */
export const openStash = (id?: unknown, taker?: unknown): Promise<object | null> =>
  attempt(async () => {
    const played = rulesets.find((one) => party(one).some(({ isOwner }) => isOwner));
    const ruleset = id === undefined ? (played ?? offeredRulesets()[0]) : rulesets.find((one) => one.id === id);
    if (!ruleset) throw new Refusal("Notice.BadRequest");
    return (await import("./window.ts")).showStash(ruleset, taker === undefined ? undefined : readActor(taker));
  });
