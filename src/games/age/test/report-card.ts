import type { Card } from "#host/cards/card.ts";
import { reportOf, reportView } from "#ui/cards/report.ts";
import type { TestRecord } from "./rules/roll-test.ts";
import { recordView } from "./view.ts";

export type Offered = { click: string; text: string; plain?: boolean } | false | undefined;

/** For `age/report-card`: a report and some buttons. A passed or failed test, if given, is its first line, drawn large. */
export function reportCardView(card: Card, offered: Offered[], record?: TestRecord): object {
  const report = reportOf(card) ?? { result: "" };
  return {
    ...reportView({ ...report, lines: report.lines?.slice(record ? 1 : 0) }),
    roll: record && { ...recordView(record), level: false },
    offered: card.voided ? [] : offered.filter(Boolean),
  };
}
