/** A test in a forum post. */
import type { Card } from "#host/cards/card.ts";
import { facesText, oneLine, partsGiven } from "#ui/cards/forum.ts";
import { total } from "#engine/terms.ts";
import { termRows } from "#host/terms.ts";
import { signed, t } from "#host/text.ts";
import type { StuntState } from "#age/stunts/rules/buy.ts";
import { levelName } from "#age/rules/test.ts";
import type { TestRecord } from "./rules/roll-test.ts";
import type { TestState } from "./card.ts";
import { isSecret, testName } from "./view.ts";

/** "(3) (4) (5) +2 → 14". */
export const diceLine = ({ dice, terms, outcome }: TestRecord): string =>
  `${facesText(dice)} ${signed(total(terms))} → ${outcome.total}`;

export const sumLine = ({ terms }: TestRecord): string =>
  terms.length
    ? `${t("Card.Sum")}: ${termRows(terms)
        .map(({ label, value }) => `${label} ${value}`)
        .join(", ")}`
    : "";

export const pointsText = (points: number, certain: boolean): string =>
  points ? t(certain ? "Age.Test.Points" : "Age.Test.PointsIf", { points }) : "";

/** The dice and the verdict. A hidden NA takes with it the margin and the level. */
export function rollLine(record: TestRecord, levelled = true): string {
  const { target, outcome } = record;
  const { success, margin, level, stuntPoints } = outcome;
  const open = target !== null && !isSecret(record);
  return oneLine(
    diceLine(record),
    target !== null && t("Age.Test.Against", { target: open ? target : "?" }),
    success !== null && t(`Verdict.${success ? "success" : "failure"}`),
    open && t("Age.Test.Margin", { margin: signed(margin ?? 0) }),
    levelled && open && success && t("Age.Test.Level", { level, name: t(`Age.Level.${levelName(level)}`) }),
    pointsText(stuntPoints, success !== null),
  );
}

/** For a test that is only passed or failed. */
export const passLine = (record: TestRecord): string => rollLine(record, false);

export const stuntLines = ({ bought = [] }: StuntState): string[] =>
  bought.map(({ name, cost }) => `${name} (${pointsText(cost, true)})`);

export const testForum = ({ state }: Card<TestState>): string[] =>
  partsGiven(
    state.spending ? testName(state.record) : [rollLine(state.record), sumLine(state.record)],
    stuntLines(state),
  );
