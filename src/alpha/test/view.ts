import { seesNumbers } from "../../core/subject.ts";
import { render } from "../../core/templates.ts";
import { termRows } from "../../core/terms.ts";
import { total } from "../../core/engine/terms.ts";
import { percent, signed, t } from "../../core/text.ts";
import { testOdds } from "../rules/tests.ts";
import { characteristicName, shortName } from "../terms.ts";
import type { TestRecord, TestSetup } from "./record.ts";

const isSecret = ({ hidden, actor }: TestSetup): boolean => !game.user.isGM && (hidden || !seesNumbers(actor));

/** "Força", a preset's name, or a skill's. */
export function testName({
  characteristic,
  situation,
  skill,
}: Pick<TestSetup, "characteristic" | "situation" | "skill">): string {
  return skill || (situation ? t(`Alpha.Situation.${situation}`) : characteristicName(characteristic));
}

export const dieView = (face: number | null, special = false): object | null =>
  face ? { face, special, label: t("Card.Die", { face }) } : null;

const targetOf = ({ terms }: TestSetup): string => signed(total(terms)).replace("+", "");

/** The target as players write it: "F2 +2". */
function written({ characteristic, terms: [first, ...rest] }: TestSetup): string {
  return `${shortName(characteristic)}${first?.value ?? 0}${total(rest) ? ` ${signed(total(rest))}` : ""}`;
}

/** A rolled test as this viewer may see it, for the `alpha/partials/roll` partial. */
export function recordView(record: TestRecord): Record<string, unknown> {
  const { die, success, automatic } = record;
  const open = !isSecret(record) && !automatic;
  return {
    die: !automatic && dieView(die),
    written: open ? written(record) : shortName(record.characteristic),
    target: open ? targetOf(record) : "?",
    terms: open && record.terms.length > 1 && termRows(record.terms),
    verdict: success ? "success" : "failure",
    note: automatic ? t("Alpha.Test.Automatic") : die === 6 && t("Alpha.Test.Six"),
  };
}

export const oddsRow = (key: string, chance: number): object => ({
  label: t(key),
  text: percent(chance),
  percent: chance * 100,
});

/** The dialog's live summary: the target, its terms and the exact chance. A hidden difficulty gives none of them. */
export function previewTest(setup: TestSetup, more: { note?: string; odds?: object[] } = {}): Promise<string> {
  if (isSecret(setup)) return render("core/partials/odds", { note: t("Odds.Hidden") });
  if (setup.automatic)
    return render("core/partials/odds", { odds: [oddsRow("Odds.Success", 1)], note: t("Alpha.Test.Automatic") });
  return render("core/partials/odds", {
    formula: `1d ≤ ${targetOf(setup)}`,
    terms: termRows(setup.terms),
    odds: more.odds ?? [oddsRow("Odds.Success", testOdds({ value: total(setup.terms) }).success)],
    note: more.note,
  });
}
