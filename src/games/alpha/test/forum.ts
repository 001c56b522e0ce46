/** A test in a forum post. */
import type { Card } from "#host/cards/card.ts";
import { oneLine, facesText, partsGiven } from "#ui/cards/forum.ts";
import { t } from "#host/text.ts";
import type { TestRecord } from "./rules/roll-test.ts";
import type { TestState } from "./card.ts";
import { recordSummary } from "./view.ts";

export const rollLine = (record: TestRecord): string =>
  oneLine(!record.automatic && facesText([record.die]), recordSummary(record));

export function testForum({ state: { record } }: Card<TestState>): string[] {
  const { success, situation } = record;
  const costly = !success && (situation === "catchFriend" || situation === "fromBehind");
  return partsGiven(rollLine(record), costly && t(`Alpha.Test.Failed.${situation}`));
}
