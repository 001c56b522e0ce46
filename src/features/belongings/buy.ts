/** Buying gear, on a card whose undo hands it back for what it cost. */
import type { ContactTerms } from "#engine/belongings/loan.ts";
import type { Card } from "#host/cards/card.ts";
import { subjectOwner, type CardKind } from "#host/cards/kind.ts";
import type { Report } from "#host/cards/report.ts";
import { formatMoney } from "#host/coins.ts";
import { controls } from "#host/subject.ts";
import { formatNumber, t } from "#host/text.ts";
import { viewer } from "#host/viewer.ts";
import { lazy } from "#host/lazy.ts";

const buy = lazy(() => import("./purchase.ts"), "buy");
const handBack = lazy(() => import("./purchase.ts"), "handBack");

export interface PurchaseState {
  name: string;
  img: string;
  quantity: number;
  /** What is paid, which is 0 for what was added unpaid. */
  price: number;
  /** The item as text, until it is bought. */
  goods: string;
  /** Who got it for them, if it was not bought. */
  contact?: { name: string; terms: ContactTerms };
}

const goodsText = ({ quantity, name }: PurchaseState): string => `${formatNumber(quantity)} × ${name}`;

function priceText({ state: { goods, price, contact }, unopened }: Card<PurchaseState>): string {
  if (goods) return t(unopened ? "Belongings.Card.Waiting" : "Belongings.Purchase.Failed");
  if (contact) return t(`Contact.From.${contact.terms}`, { name: contact.name });
  return price ? t("Belongings.Purchase.Paid", { sum: formatMoney(price) }) : t("Belongings.Purchase.Unpaid");
}

export const purchaseCard: CardKind<PurchaseState> = {
  type: "core-buy",
  template: "core/buy-card",
  title: ({ state }) => t(state.contact ? "Contact.Favour" : "Belongings.Purchase.Title"),
  report: (card): Report => ({ result: `${goodsText(card.state)}: ${priceText(card)}` }),
  view: (card) => ({
    img: card.state.img,
    goods: goodsText(card.state),
    price: priceText(card),
    icon: card.state.contact ? "handshake" : "coins",
    undoable: !card.state.goods && !card.voided && controls(card.subject?.uuid, viewer()),
  }),
  commands: { open: { may: subjectOwner, run: buy }, giveBack: { may: subjectOwner, run: handBack } },
};
