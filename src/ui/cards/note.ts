import type { Card } from "#host/cards/card.ts";
import type { CardKind } from "#host/cards/kind.ts";
import type { Report } from "#host/cards/report.ts";
import { t } from "#host/text.ts";
import { drawnFromReport } from "./report.ts";

/** For a card that says one sentence of what it did, for as long as any of that stands. */
export const saysWhileDone = (text: TextKey): Pick<CardKind, "template" | "view" | "report"> => ({
  ...drawnFromReport,
  report({ voided, ledger, entries }: Card): Report {
    const isUndone = voided || (ledger.length > 0 && !entries.length);
    return isUndone ? { result: t("Undo.Row") } : { result: t(text), notes: [t(text)] };
  },
});
