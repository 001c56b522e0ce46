import { render } from "../../core/templates.ts";
import { termRows, total } from "../../core/terms.ts";
import { percent, signed, t } from "../../core/text.ts";
import { doubles, levelName, testOdds } from "../rules/test.ts";
import { ruleSettings } from "../settings.ts";
import { attributeName } from "../terms.ts";
import { asTest, type TestRecord, type TestSetup } from "./record.ts";

export const isSecret = ({ hidden }: Pick<TestSetup, "hidden">): boolean => hidden && !game.user.isGM;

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

/** The exact chances of a test, for the `core/partials/odds` partial. A hidden NA gives none. */
export function oddsRows(setup: TestSetup): { label: string; text: string; percent: number }[] {
  if (isSecret(setup)) return [];
  const { success, stunt } = testOdds(asTest(setup), ruleSettings());
  const row = (key: string, chance: number): { label: string; text: string; percent: number } => ({
    label: t(key),
    text: percent(chance),
    percent: chance * 100,
  });
  return [
    ...(setup.target === null ? [] : [row("Odds.Success", success)]),
    ...(setup.noStunts ? [] : [row(setup.target === null ? "Age.Test.DoublesChance" : "Age.Test.StuntChance", stunt)]),
  ];
}

/** The dialog's live summary: the formula, its terms and the odds. */
export const previewTest = (setup: TestSetup, odds = oddsRows(setup)): Promise<string> =>
  render("core/partials/odds", {
    formula: `3d6 ${signed(total(setup.terms))}`,
    terms: termRows(setup.terms),
    odds,
    note: isSecret(setup) && t("Odds.Hidden"),
  });
