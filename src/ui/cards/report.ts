/** A card's report as it stands now, and the same as one line and as plain text. */
import type { Data } from "#engine/system.ts";
import type { Card } from "#host/cards/card.ts";
import type { Report, ReportLine, ReportRow } from "#host/cards/report.ts";
import { isLeftOut, nameOf, type Subject } from "#host/subject.ts";
import { t } from "#host/text.ts";
import { facesText, oneLine, partsGiven } from "./lines.ts";

/** Whether what a card did under a key was undone, and has not been done again. */
export const isUndone = (card: Card, key: string): boolean =>
  !card.applied(key) && card.ledger.some((entry) => entry.key === key);

/** Whether a card tells this viewer of someone. Whom it is about is in its heading, if only as a stranger. */
export const isTold = (card: Card, subject: Subject | null | undefined): boolean =>
  subject?.uuid === card.subject?.uuid || !isLeftOut(subject);

/** A card's report without those whom the viewer did not know of. A row that was undone, or lost what it depended on, claims nothing. */
export function reportOf(card: Card): Report | undefined {
  const report = card.kind.report?.(card);
  if (!report?.rows) return report;
  const rows = report.rows.map((row, at) => ({ at, ...row })).filter(({ subject }) => isTold(card, subject));
  if (!card.ledger.some(({ undone, lapsed }) => undone || lapsed)) return { ...report, rows };
  const standing = (row: ReportRow): ReportRow => {
    const gone = row.key && (isUndone(card, row.key) ? "Undo.Row" : card.applied(row.key)?.lapsed && "Card.Lapsed");
    return gone ? { ...row, verdict: t(gone), change: undefined, tone: undefined } : row;
  };
  return { ...report, rows: rows.map(standing) };
}

/** With more rows than this, a card folds each one's working away, and its line names only the first. */
const FEW_ROWS = 4;

const named = ({ by, subject }: ReportRow, text: string): string =>
  partsGiven(partsGiven(by && nameOf(by), subject && nameOf(subject)).join(" → "), text).join(": ");

/** The result in one short line: for a folded card, and for the message's `content`. */
export function summaryOf(card: Card): string | undefined {
  if (card.voided) return t("Undo.Done");
  const report = reportOf(card);
  if (!report) return undefined;
  const { result, rows = [] } = report;
  if (card.kind.sumUp) return card.kind.sumUp(rows, result);
  const told = rows.slice(0, FEW_ROWS).map((row) => named(row, row.verdict));
  return partsGiven(result, told, rows.length > FEW_ROWS && "…").join("; ");
}

export const lineText = ({ dice = [], text, detail, badge }: ReportLine): string =>
  oneLine(partsGiven(facesText(dice.map(({ face }) => face)), text, detail).join(" "), badge);

const rowText = (row: ReportRow): string =>
  named(
    row,
    oneLine(row.by || !row.lines?.length ? row.brief : row.lines.map(lineText), row.tags, row.verdict, row.change),
  );

/** What a forum post says under the card's heading. */
export function plainLinesOf(card: Card): string[] {
  if (card.voided) return [t("Undo.Done")];
  const report = reportOf(card);
  if (!report) return [];
  const { result, lines = [], tags, rows = [], notes, warning } = report;
  const told = partsGiven(lines.map(lineText), oneLine(tags), rows.map(rowText), notes, warning);
  return told.length ? told : partsGiven(result);
}

export type ReportView = Data & { rows: (Data & { at: number })[] };

/** For the `core/partials/report` partial. */
export const reportView = ({ rows = [], ...report }: Report): ReportView => ({
  ...report,
  rows: rows.map((row, at) => ({
    at,
    ...row,
    name: row.subject && nameOf(row.subject),
    by: row.by && nameOf(row.by),
    folded: rows.length > FEW_ROWS,
  })),
});

/** What a kind of card needs if its report is all that it shows. */
export const drawnFromReport = {
  template: "core/partials/report",
  view: (card: Card): object => reportView(reportOf(card) ?? { result: "" }),
};
