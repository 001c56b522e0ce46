import type { Card } from "#host/cards/card.ts";
import { oneLine, partsGiven } from "#ui/cards/forum.ts";
import { entrantLine } from "#features/requests/forum.ts";
import type { TestRecord } from "#age/test/rules/roll-test.ts";
import { diceLine } from "#age/test/forum.ts";
import { testName } from "#age/test/view.ts";
import type { OpposedState } from "./card.ts";

const sideLine = (record: TestRecord): string => oneLine(testName(record), diceLine(record));

/** An opposed test in a forum post: each side's roll, and who won. */
export const opposedForum = (card: Card<OpposedState>): string[] =>
  partsGiven(
    card.state.entrants.map((side) => entrantLine(card.state, side, sideLine)),
    card.kind.summary?.(card),
  );
