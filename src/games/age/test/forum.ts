/** A test in a forum post. */
import { lineText } from "#ui/cards/report.ts";
import type { Card } from "#host/cards/card.ts";
import { facesText } from "#ui/cards/forum.ts";
import { total } from "#engine/terms.ts";
import { termRows } from "#host/terms.ts";
import { signed, t } from "#host/text.ts";
import type { StuntState } from "#age/stunts/rules/buy.ts";
import type { TestRecord } from "./rules/roll-test.ts";
import { pointsText, testLine } from "./view.ts";

/** "(3) (4) (5) +2 → 14". */
export const diceLine = ({ dice, terms, outcome }: TestRecord): string =>
  `${facesText(dice)} ${signed(total(terms))} → ${outcome.total}`;

export const sumLine = ({ terms }: TestRecord): string =>
  terms.length
    ? `${t("Card.Sum")}: ${termRows(terms)
        .map(({ label, value }) => `${label} ${value}`)
        .join(", ")}`
    : "";

export { pointsText };

/** The dice and the verdict. */
export const rollLine = (record: TestRecord, levelled = true): string => lineText(testLine(record, levelled));

/** For a test that is only passed or failed. */
export const passLine = (record: TestRecord): string => rollLine(record, false);

export const stuntLines = ({ bought = [] }: StuntState): string[] =>
  bought.map(({ name, cost }) => `${name} (${pointsText(cost, true)})`);
