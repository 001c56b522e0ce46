import { total } from "#engine/terms.ts";
import { chanceRow, type Chance } from "#ui/rolls/views.ts";
import { render } from "#host/templates.ts";
import { termRows } from "#host/terms.ts";
import { signed, t } from "#host/text.ts";
import { isNarrator } from "#host/viewer.ts";
import { asTest } from "./rules/test-terms.ts";
import { doubles, levelName, testOdds } from "#age/rules/test.ts";
import type { TestRecord, TestSetup } from "./rules/roll-test.ts";
import { ruleSettings } from "#age/data/settings.ts";
import { attributeName } from "#age/data/terms.ts";

export const isSecret = ({ hidden }: Pick<TestSetup, "hidden">): boolean => hidden && !isNarrator();

/** "Força", or "Força (Escalar)". */
export const testName = ({ attribute, focus }: Pick<TestSetup, "attribute" | "focus">): string =>
  attributeName(attribute) + (focus ? ` (${focus})` : "");

/** A rolled test as this viewer may see it, for the `age/partials/roll` partial and those within it. */
export function recordView(record: TestRecord): Record<string, unknown> & { levelName: string | false } {
  const { dice, outcome, target } = record;
  const paired = doubles(dice);
  const open = target !== null && !isSecret(record);
  const name = open && outcome.success === true && levelName(outcome.level);
  return {
    dice: dice.map((face, index) => ({
      face,
      special: index === 2,
      paired: paired[index],
      label: t(index === 2 ? "Age.Test.StuntDie" : "Card.Die", { face }),
    })),
    // The first and last dice are joined by an arc over the middle one.
    pairs: paired.map(Number).join(""),
    modifier: signed(total(record.terms)),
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

/** The same for a test that is only passed or failed, whose success level means nothing. */
export const passView = (record: TestRecord): object => ({ ...recordView(record), level: false });

/** A rolled test on one line, such as "14 contra NA 11: sucesso". */
export function recordSummary(record: TestRecord): string {
  const { target, outcome } = record;
  if (target === null) return String(outcome.total);
  const slots = { total: outcome.total, target: isSecret(record) ? "?" : target };
  return t(`Age.Test.Summary.${outcome.success ? "success" : "failure"}`, slots);
}

/** The exact chances of a test. A hidden NA gives none. */
export function oddsRows(setup: TestSetup): Chance[] {
  if (isSecret(setup)) return [];
  const { success, stunt } = testOdds(asTest(setup), ruleSettings());
  const open = setup.target === null;
  return [
    ...(open ? [] : [chanceRow(t("Odds.Success"), success)]),
    ...(setup.noStunts ? [] : [chanceRow(t(open ? "Age.Test.DoublesChance" : "Age.Test.StuntChance"), stunt)]),
  ];
}

/** The dialog's live summary: the formula, its terms, and the test's own odds unless others are given. */
export const previewTest = (
  setup: TestSetup,
  { odds = oddsRows(setup), note }: { odds?: Chance[]; note?: string } = {},
): Promise<string> =>
  render("core/partials/odds", {
    formula: `3d6 ${signed(total(setup.terms))}`,
    terms: termRows(setup.terms),
    odds,
    note: [isSecret(setup) && t("Odds.Hidden"), note].filter(Boolean).join(" "),
  });
