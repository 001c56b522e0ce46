/** The sides of an opposed test (T7), and their odds as a viewer may see them. */
import { actorAt } from "#host/foundry/documents.ts";
import { seenRecord, type Entrant } from "#features/requests/answers.ts";
import { chanceRow, type Chance } from "#ui/rolls/views.ts";
import { nameOf } from "#host/subject.ts";
import { t } from "#host/text.ts";
import { seesNumbers } from "#host/viewer.ts";
import type { Attribute } from "#age/rules/attributes.ts";
import { opposedOdds } from "./rules/winner.ts";
import { contenderOf } from "./rules/roll-sides.ts";
import { planTest, type TestRecord, type TestSetup } from "#age/test/rules/roll-test.ts";
import { ageCharacter } from "#age/data/snapshot.ts";

export interface Side extends Entrant<TestRecord> {
  attribute: Attribute;
  /** The reference of the focus that its roll starts with, or "". */
  focus: string;
}

export type Sides = [Side, Side];

/** A side as it has rolled or would roll now, if this viewer may know. */
function known(side: Side): TestSetup | undefined {
  const { subject, answer, attribute, focus } = side;
  if (answer) return seenRecord(side);
  const actor = actorAt(subject.uuid);
  if (!actor || !seesNumbers(subject.uuid)) return undefined;
  return planTest(ageCharacter(actor), { attribute, focus });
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
