import { eachEnding } from "#engine/action/odds.ts";
import type { DieFace, ReportLine } from "#host/cards/report.ts";
import type { Preview } from "#ui/actions/form.ts";
import { oneLine } from "#ui/cards/lines.ts";
import { ageSnapshot } from "#age/data/snapshot.ts";
import type { StuntState } from "#age/stunts/rules/buy.ts";
import { total } from "#engine/terms.ts";
import { chanceRow, type Chance } from "#ui/rolls/views.ts";
import { termRows } from "#host/terms.ts";
import { signed, t } from "#host/text.ts";
import { isNarrator } from "#host/viewer.ts";
import { doubles, levelName } from "#age/rules/test.ts";
import { TEST, type TestRecord, type TestSetup } from "./rules/roll-test.ts";
import { attributeName } from "#age/data/terms.ts";

export const isSecret = ({ hidden }: Pick<TestSetup, "hidden">): boolean => hidden && !isNarrator();

/** "Força", or "Força (Escalar)". */
export const testName = ({ attribute, focus }: Pick<TestSetup, "attribute" | "focus">): string =>
  attributeName(attribute) + (focus ? ` (${focus})` : "");

/** T1, T4: a test's dice, with the stunt die and the doubles marked. */
export function diceOf({ dice }: Pick<TestRecord, "dice">): (DieFace & { paired?: boolean })[] {
  const paired = doubles(dice);
  return dice.map((face, index) => ({
    face,
    special: index === 2,
    paired: paired[index],
    label: t(index === 2 ? "Age.Test.StuntDie" : "Card.Die", { face }),
  }));
}

/** A rolled test as this viewer may see it, for the `age/partials/roll` partial and those within it. */
export function recordView(record: TestRecord): Record<string, unknown> & { levelName: string | false } {
  const { dice, outcome, target } = record;
  const paired = doubles(dice);
  const open = target !== null && !isSecret(record);
  const name = open && outcome.success === true && levelName(outcome.level);
  return {
    dice: diceOf(record),
    // The first and last dice are joined by an arc over the middle one.
    pairs: paired.map(Number).join(""),
    modifier: total(record.terms) !== 0 && signed(total(record.terms)),
    terms: [
      { label: t("Age.Test.Dice", { faces: dice.join(" + ") }), value: outcome.total - total(record.terms) },
      ...termRows(record.terms),
    ],
    total: outcome.total,
    against: target !== null && t("Age.Test.Against", { target: open ? target : "?" }),
    verdict: outcome.success === null ? "" : outcome.success ? "success" : "failure",
    margin: open && signed(outcome.margin ?? 0),
    level: name && outcome.level,
    levelName: name,
    stuntPoints: outcome.stuntPoints,
  };
}

/** A rolled test on one line, such as "14 contra NA 11: sucesso". */
export function recordSummary(record: TestRecord): string {
  const { target, outcome } = record;
  if (target === null) return String(outcome.total);
  const slots = { total: outcome.total, target: isSecret(record) ? "?" : target };
  return t(`Age.Test.Summary.${outcome.success ? "success" : "failure"}`, slots);
}

/** The exact chances of a test, from playing it over every roll. A hidden NA gives none. */
export function testChances(setup: TestSetup): Chance[] {
  if (isSecret(setup)) return [];
  let [success, stunt] = [0, 0];
  eachEnding(TEST, ageSnapshot(), "", setup, (record, chance) => {
    if (TEST.succeeds(record, 0)) success += chance;
    if (record.outcome.stuntPoints) stunt += chance;
  });
  const open = setup.target === null;
  return [
    ...(open ? [] : [chanceRow(t("Odds.Success"), success)]),
    ...(setup.noStunts ? [] : [chanceRow(t(open ? "Age.Test.DoublesChance" : "Age.Test.StuntChance"), stunt)]),
  ];
}

/** The dialog's live summary: the formula, its terms, and the test's own odds unless others are given. */
export const testPreview = (setup: TestSetup, { odds = testChances(setup), notes = [] }: Preview = {}): Preview => ({
  formula: `3d6 ${signed(total(setup.terms))}`,
  terms: termRows(setup.terms),
  odds,
  notes: [isSecret(setup) && t("Odds.Hidden"), ...notes],
});

/** A rolled test as lines of a report. `levelled` is false for one that is only passed or failed. */
export function testLine(record: TestRecord, levelled = true): ReportLine {
  const { terms, target, outcome } = record;
  const { success, margin, level, stuntPoints } = outcome;
  // A hidden NA takes with it the margin and the level.
  const open = target !== null && !isSecret(record);
  return {
    dice: diceOf(record),
    text: oneLine(
      `${signed(total(terms))} → ${outcome.total}`,
      target !== null && t("Age.Test.Against", { target: open ? target : "?" }),
      success !== null && t(`Verdict.${success ? "success" : "failure"}`),
      open && t("Age.Test.Margin", { margin: signed(margin ?? 0) }),
      levelled && open && success && t("Age.Test.Level", { level, name: t(`Age.Level.${levelName(level)}`) }),
    ),
    badge: pointsText(stuntPoints, success !== null),
  };
}

/** The terms of a test, if it has any. */
export function sumLines({ terms }: TestRecord): ReportLine[] {
  const sum = termRows(terms).map(({ label, value }) => `${label} ${value}`);
  return sum.length ? [{ text: `${t("Card.Sum")}: ${sum.join(", ")}`, small: true }] : [];
}

export const pointsText = (points: number, certain: boolean): string =>
  points ? t(certain ? "Age.Test.Points" : "Age.Test.PointsIf", { points }) : "";

export const stuntTexts = ({ bought = [] }: StuntState): string[] =>
  bought.map(({ name, cost }) => `${name} (${pointsText(cost, true)})`);
