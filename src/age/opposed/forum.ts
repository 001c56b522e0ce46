import type { Card } from "../../core/cards/card.ts";
import { oneLine, partsGiven } from "../../core/cards/forum.ts";
import { entrantLine } from "../../core/requests/forum.ts";
import type { TestRecord } from "../rules/testing.ts";
import { diceLine } from "../test/forum.ts";
import { testName } from "../test/view.ts";
import type { OpposedState } from "./card.ts";

const sideLine = (record: TestRecord): string => oneLine(testName(record), diceLine(record));

/** An opposed test in a forum post: each side's roll, and who won. */
export const opposedForum = (card: Card<OpposedState>): string[] =>
  partsGiven(
    card.state.entrants.map((side) => entrantLine(card.state, side, sideLine)),
    card.kind.summary?.(card),
  );
