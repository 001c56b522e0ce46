/** Posts a purchase, and carries out its card's commands. */
import { buying, unbuying, type Parcel } from "#engine/belongings/transfer.ts";
import { asLent } from "#engine/belongings/loan.ts";
import type { Possession } from "#engine/character.ts";
import type { Card } from "#host/cards/card.ts";
import { characterOf } from "#host/data/character.ts";
import type { EditableCard } from "#host/executor/editable-card.ts";
import { audienceWith, currentMode } from "#host/foundry/visibility.ts";
import { Refusal } from "#host/notices.ts";
import { rulesetOf } from "#host/ruleset.ts";
import { postCard } from "#ui/cards/send.ts";
import { newStack } from "./money.ts";
import { asHeldBy, change } from "./deliver.ts";
import { characterAt, finishWrites, gearModel, markedReceipt, readWhole } from "./parcels.ts";
import { purchaseCard, type PurchaseState } from "./buy.ts";

const idOf = ({ id }: Card): string => `buy-${id}`;

async function buyerOf(card: EditableCard<PurchaseState>): Promise<Actor> {
  if (!card.subject) throw new Refusal("Notice.Missing");
  const buyer = card.reach(card.subject);
  await finishWrites(buyer);
  card.expectWrites();
  return buyer;
}

export async function buy(card: EditableCard<PurchaseState>): Promise<void> {
  const { state, sender } = card;
  if (!state.goods) return;
  const buyer = await buyerOf(card);
  if (!markedReceipt(buyer, idOf(card))) {
    const item = JSON.parse(state.goods) as Possession;
    if (!gearModel(item.type) || rulesetOf(item) !== rulesetOf(buyer)) throw new Refusal("Notice.BadRequest");
    const bought: Parcel = { to: buyer.uuid, money: state.price, goods: [item] };
    await change(buyer, buying(characterAt(buyer), bought), { id: idOf(card), by: sender.id ?? "" }, { bought });
  }
  state.goods = "";
}

/** Goes by the receipt alone, since a card's author can write its state. */
export async function handBack(card: EditableCard<PurchaseState>): Promise<void> {
  const buyer = await buyerOf(card);
  const asker = { id: `${idOf(card)}-back`, by: card.sender.id ?? "" };
  if (!markedReceipt(buyer, asker.id)) {
    const bought = markedReceipt(buyer, idOf(card))?.bought;
    if (!bought) throw new Refusal("Notice.TooOld");
    await change(buyer, unbuying(characterAt(buyer), bought), asker, { returning: true });
  }
  card.markVoided();
}

/** What an NPC buys is told to the narrator and its owners alone. */
export function purchaseMode(actor: Actor): ReturnType<typeof audienceWith> {
  const isOpen = characterOf(actor)?.isHero && currentMode() === "public";
  return audienceWith(isOpen ? "public" : "gm", [actor]);
}

/** Has a character in play buy some units of an item, or get them from a contact. */
export function postPurchase(
  actor: Actor,
  item: Item,
  quantity: number,
  price: number,
  contact?: PurchaseState["contact"],
): Promise<unknown> {
  const whole = readWhole(item);
  const owned: Possession = {
    ...whole,
    system: { ...whole.system, quantity },
    stored: { ...newStack(item, quantity), system: undefined },
  };
  const held = contact ? asHeldBy(actor)(owned) : owned;
  const goods = JSON.stringify(contact?.terms === "lent" ? asLent(held, contact.name) : held);
  return postCard(purchaseCard, {
    actor,
    mode: purchaseMode(actor),
    state: { name: item.name, img: item.img ?? "", quantity, price, goods, ...(contact && { contact }) },
  });
}
