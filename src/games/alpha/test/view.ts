import type { ReportLine } from "#host/cards/report.ts";
import { diceView, dieView } from "#ui/rolls/views.ts";
import { termLabel, termRows } from "#host/terms.ts";
import { total } from "#engine/terms.ts";
import { signed, t } from "#host/text.ts";
import { isNarrator, seesNumbers } from "#host/viewer.ts";
import { characteristicName, shortName } from "#alpha/data/terms.ts";
import type { TestRecord, TestSetup } from "./rules/one-test.ts";

export const isSecret = ({ hidden, actor }: TestSetup): boolean => !isNarrator() && (hidden || !seesNumbers(actor));

/** "Força", a preset's name, or a skill's. */
export function testName({
  characteristic,
  situation,
  skill,
}: Pick<TestSetup, "characteristic" | "situation" | "skill">): string {
  return skill || (situation ? t(`Alpha.Situation.${situation}`) : characteristicName(characteristic));
}

export const targetOf = ({ terms }: TestSetup): string => signed(total(terms)).replace("+", "");

/** The target as players write it: "F2 +2". */
function written({ characteristic, terms: [first, ...rest] }: TestSetup): string {
  return `${shortName(characteristic)}${first?.value ?? 0}${total(rest) ? ` ${signed(total(rest))}` : ""}`;
}

/** What PE or a rule did for a test. An NPC's rule is not named to players. */
export function luckNote({ actor, sure, twice, pe, worse }: TestSetup & Partial<TestRecord>): string | undefined {
  const named = (text: string, by: NonNullable<TestSetup["sure"]>): string =>
    seesNumbers(actor) ? `${termLabel({ ...by, value: 0 })}: ${text}` : text;
  if (sure) return pe ? t("Alpha.Spend.Bought", { pe }) : named(t("Alpha.Spend.Sure"), sure);
  const notes = [
    pe && t("Alpha.Spend.Eased"),
    twice && named(worse ? t("Alpha.Spend.Twice", { worse }) : t("Alpha.Spend.WillRollTwice"), twice),
  ];
  return notes.filter(Boolean).join(" ") || undefined;
}

/** A rolled test as this viewer may see it, for the `alpha/partials/roll` partial. */
export function recordView(record: TestRecord): Record<string, unknown> {
  const { die, success, automatic } = record;
  const open = !isSecret(record) && !automatic;
  const usual = automatic
    ? (!record.hidden || isNarrator()) && t("Alpha.Test.Automatic")
    : die === 6 && t("Alpha.Test.Six");
  return {
    die: !automatic && dieView(die),
    written: open ? written(record) : shortName(record.characteristic),
    target: open ? targetOf(record) : "?",
    terms: open && record.terms.length > 1 && termRows(record.terms),
    verdict: success ? "success" : "failure",
    note: luckNote(record) ?? usual,
  };
}

/** A rolled test in one line, as this viewer may see it. */
export function recordSummary(record: TestRecord): string {
  const verdict = t(record.success ? "Verdict.success" : "Verdict.failure");
  if (record.automatic) return verdict;
  return t("Alpha.Test.Summary", { die: record.die, target: isSecret(record) ? "?" : targetOf(record), verdict });
}

export const testLine = (record: TestRecord): ReportLine => ({
  dice: record.automatic ? [] : diceView([record.die]),
  text: recordSummary(record),
  detail: luckNote(record),
});
