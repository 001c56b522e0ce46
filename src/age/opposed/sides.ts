/** The sides of an opposed test (T7), and their odds as a viewer may see them. */
import { actorAt } from "../../core/foundry/documents.ts";
import { seenRecord, type Entrant } from "../../core/requests/answers.ts";
import { nameOf, seesNumbers } from "../../core/subject.ts";
import { total } from "../../core/engine/terms.ts";
import { t } from "../../core/text.ts";
import { unasked } from "../test/roll.ts";
import type { Attribute } from "../rules/attributes.ts";
import { opposedOdds, type Contender } from "../rules/opposed.ts";
import type { TestRecord, TestSetup } from "../test/record.ts";
import { chanceRow, type Chance } from "../test/view.ts";

export interface Side extends Entrant<TestRecord> {
  attribute: Attribute;
  /** The reference of the focus that its roll starts with, or "". */
  focus: string;
}

export type Sides = [Side, Side];

/** The first term of any test is its attribute. */
export const contenderOf = <T extends TestSetup>(test: T): Omit<T, "attribute"> & Contender => ({
  ...test,
  attribute: test.terms[0]?.value ?? 0,
  modifier: total(test.terms),
});

/** A side as it has rolled or would roll now, if this viewer may know. */
function known(side: Side): TestSetup | undefined {
  const { subject, answer, attribute, focus } = side;
  if (answer) return seenRecord(side);
  const actor = actorAt(subject.uuid);
  if (!actor || !seesNumbers(subject.uuid)) return undefined;
  return unasked(actor, { attribute, focus }).setup;
}

/** For the `core/partials/odds` partial. `rolling` is a side whose test is being set up in the roll dialog. */
export function oddsView(sides: Sides, rolling?: { side: Side; setup: TestSetup }): { odds: Chance[]; note?: string } {
  const [first, second] = sides.map((side) => (side === rolling?.side ? rolling.setup : known(side)));
  if (!first || !second) return { odds: [], note: t("Age.Opposed.NoOdds") };
  const odds = opposedOdds(contenderOf(first), contenderOf(second));
  return {
    odds: [
      chanceRow(nameOf(sides[0].subject), odds.first),
      chanceRow(nameOf(sides[1].subject), odds.second),
      ...(odds.draw ? [chanceRow(t("Age.Opposed.Draw"), odds.draw)] : []),
    ],
  };
}
