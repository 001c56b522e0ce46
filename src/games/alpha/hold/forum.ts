import { partsGiven } from "#ui/cards/forum.ts";
import { nameOf } from "#host/subject.ts";
import { rollLine } from "#alpha/test/forum.ts";
import type { HoldState } from "./card.ts";

/** A turn of a hold in a forum post: each side's test, and `result`. */
export const holdLines = ({ holder, held, grip, escape }: HoldState, result: string): string[] =>
  partsGiven(grip && `${nameOf(holder)}: ${rollLine(grip)}`, escape && `${nameOf(held)}: ${rollLine(escape)}`, result);
