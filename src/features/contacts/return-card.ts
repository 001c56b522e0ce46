import { subjectOwner, type CardKind } from "#host/cards/kind.ts";
import { apply } from "#host/executor/commit.ts";
import { Refusal } from "#host/notices.ts";
import { formatNumber, t } from "#host/text.ts";
import { losing } from "#engine/belongings/transfer.ts";
import { drawnFromReport } from "#ui/cards/report.ts";

export interface ReturnState {
  /** The id of the stack. */
  id: string;
  name: string;
  quantity: number;
  lender: string;
}

const KEY = "return";

/** Lent gear goes back to its lender. */
export const returnCard: CardKind<ReturnState> = {
  type: "core-return",
  ...drawnFromReport,
  title: ({ state }) => t("Contact.Returned", { name: state.lender }),
  report(card) {
    const { quantity, name } = card.state;
    const goods = `${formatNumber(quantity)} × ${name}`;
    const isUndone = card.ledger.length > 0 && !card.applied(KEY);
    return isUndone ? { result: t("Undo.Done"), tags: [t("Undo.Done")] } : { result: goods, tags: [goods] };
  },
  commands: {
    open: {
      may: subjectOwner,
      run(card) {
        const { subject, state } = card;
        if (!subject || !Number.isInteger(state.quantity) || state.quantity < 1) throw new Refusal("Notice.BadRequest");
        return apply(card, [{ who: subject.uuid, key: KEY, changes: [losing(state, state.quantity)] }]);
      },
    },
  },
};
