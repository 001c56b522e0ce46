/** A card that is its report and a few buttons. */
import type { Card } from "#host/cards/card.ts";
import type { CardKind } from "#host/cards/kind.ts";
import { t } from "#host/text.ts";
import { drawnFromReport } from "#ui/cards/report.ts";

export const REPORT_CARD = "alpha/report-card";

export interface CardButton {
  click: string;
  text: string;
  primary?: boolean;
  /** The place of the row that it is for. */
  at?: number;
}

export const withButtons = <S>(
  buttons: (card: Card<S>) => (CardButton | false)[],
): Pick<CardKind<S>, "template" | "view"> => ({
  template: REPORT_CARD,
  view: (card) => ({ ...drawnFromReport.view(card), clicks: card.voided ? [] : buttons(card).filter(Boolean) }),
});

/** Applies a card again, after an undo or a time with no narrator. */
export const applyAgain = (): CardButton => ({ click: "open", text: t("Alpha.Apply"), primary: true });
