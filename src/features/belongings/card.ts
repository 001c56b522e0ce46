import { cardOf, type Card } from "#host/cards/card.ts";
import type { CardKind } from "#host/cards/kind.ts";
import { Refusal } from "#host/notices.ts";
import { nameOf } from "#host/subject.ts";
import { editCard } from "#host/executor/editable-card.ts";
import { asRefusal } from "#host/executor/host.ts";
import { everyone } from "#host/executor/snapshot.ts";
import { formatNumber, t } from "#host/text.ts";
import { isNarrator, isViewer } from "#host/viewer.ts";
import { formatMoney } from "#host/coins.ts";
import { deliverFrom } from "./parcels.ts";
import { lazy } from "#host/lazy.ts";
import { hasLeft, isReturning, type TransferState } from "./transfer.ts";

const moveGoods = lazy(() => import("./move-goods.ts"), "moveGoods");
const returnGoods = lazy(() => import("./move-goods.ts"), "returnGoods");

/** What each receiver gets. */
function linesOf({ items, money, to }: TransferState): { text: string; img?: string }[] {
  const sum = formatMoney(Math.floor(money / to.length));
  return [
    ...items.map(({ name, img, quantity }) => ({ img, text: `${formatNumber(quantity)} × ${name}` })),
    ...(money ? [{ text: to.length > 1 ? t("Belongings.Card.Each", { sum }) : sum }] : []),
  ];
}

const routeOf = ({ from, to }: TransferState): string =>
  t("Belongings.Card.Route", { from: nameOf(from), to: to.map((one) => nameOf(one)).join(", ") });

const isAuthor = ({ message }: Card, sender: User): boolean => message.author?.id === sender.id;

export const transferCard: CardKind<TransferState> = {
  type: "core-give",
  template: "core/give-card",
  title: ({ state, subject }) =>
    t(`Belongings.Card.${state.to.length > 1 ? "Split" : subject?.uuid === state.from.uuid ? "Given" : "Taken"}`),
  report({ state, unopened }) {
    const goods = linesOf(state).map(({ text }) => text);
    return { result: state.sent || unopened ? `${routeOf(state)}: ${goods.join(", ")}` : t("Belongings.Card.Failed") };
  },
  view: ({ state, voided, unopened, message }) => ({
    route: routeOf(state),
    lines: linesOf(state),
    note: state.sent ? "" : t(unopened ? "Belongings.Card.Waiting" : "Belongings.Card.Failed"),
    undoable: state.sent && !voided && (isNarrator() || isViewer(message.author?.id)),
  }),
  commands: { open: { may: isAuthor, run: moveGoods }, giveBack: { may: isAuthor, run: returnGoods } },
};

const unlessRefused = (error: unknown): void => {
  if (!(asRefusal(error) instanceof Refusal)) throw error;
};

/** For a new executor: delivers what was left on its way, and makes the cards agree. */
export async function catchUpOnTransfers(): Promise<void> {
  for (const actor of everyone()) await deliverFrom(actor).catch(console.error);
  for (const message of game.messages.contents) {
    const card = cardOf(message, transferCard);
    if (!card || card.voided) continue;
    const resume = async (): Promise<void> => {
      if (!card.state.sent && hasLeft(card)) await editCard(card, ({ state }) => (state.sent = true));
      else if (isReturning(card)) await editCard(card, returnGoods).catch(unlessRefused);
    };
    // A card with damaged data must not hold up the rest of the catching up.
    await resume().catch(console.error);
  }
}
