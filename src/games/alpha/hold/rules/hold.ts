/** T3: holding an enemy. The hold is a status on the one held, whose source is the holder. */
import { endEffect, setStatus, type Change } from "#engine/change.ts";
import { effectsWith, type Effect } from "#engine/character.ts";
import { object, present, type Application, type Procedure } from "#engine/procedure.ts";
import type { Term } from "#engine/terms.ts";
import { cannotAct, cannotTest, isAble } from "#alpha/character/rules/able.ts";
import type { AlphaCharacter, AlphaSnapshot } from "#alpha/character/rules/character.ts";
import { gatherTest, rollSetup, type TestRecord, type TestSetup } from "#alpha/test/rules/roll-test.ts";
import { HOLD_MODIFIER, holdResult, type HoldResult } from "#alpha/rules/test-table.ts";

export type Side = "holder" | "held";

/** Each side's test, by its name in a turn. */
export const TEST_OF = { holder: "grip", held: "escape" } as const;

/** What each side adds to F. */
export const HOLD_TERMS: Record<Side, Term[]> = {
  holder: [{ key: "Alpha.Hold.Title", value: HOLD_MODIFIER }],
  held: [],
};

export interface Hold extends Record<Side, string> {
  /** A status that names no holder, as format 1 stored it, counts as this one's. */
  inherits?: boolean;
}

/** One turn of a hold. Either side may test first. */
export interface HoldTurn {
  grip: TestRecord | null;
  escape: TestRecord | null;
  /** The narrator let a holder who cannot act go on. */
  overruled: boolean;
  result: HoldResult | null;
  /** Whether this holder has the enemy once the turn is over. */
  holding: boolean;
}

export const NEW_TURN: Readonly<HoldTurn> = {
  grip: null,
  escape: null,
  overruled: false,
  result: null,
  holding: false,
};

/** Who holds a character. */
export const holdersOf = (held: Pick<AlphaCharacter, "effects">): string[] =>
  effectsWith(held, "held").flatMap(({ flags }) => flags.source?.who ?? []);

const inherited = (held: AlphaCharacter, { inherits }: Hold): Effect[] =>
  inherits ? effectsWith(held, "held").filter(({ flags }) => !flags.source) : [];

export const isHeldIn = (held: AlphaCharacter, hold: Hold): boolean =>
  holdersOf(held).includes(hold.holder) || inherited(held, hold).length > 0;

export const gatherHoldTest = (character: AlphaCharacter, side: Side, modifier = 0): TestSetup =>
  gatherTest(character, { characteristic: "F", modifier }, HOLD_TERMS[side]);

/** Sets or lifts this holder's hold, and nobody else's. Unless the narrator overruled it, it needs the holder `able`. */
function holdChanges(held: AlphaCharacter, hold: Hold, holding: boolean, able = true): Change[] {
  const from = (needsAble: boolean, active: boolean): Change =>
    setStatus("held", active, { flags: { source: { who: hold.holder, able: needsAble } } });
  return [...inherited(held, hold).map(endEffect), from(!able, false), from(able, holding)];
}

/** One side's test. The second of a turn decides it. */
export function* testHold(
  snapshot: AlphaSnapshot,
  hold: Hold,
  side: Side,
  { turn = NEW_TURN, modifier = 0 }: { turn?: HoldTurn; modifier?: number } = {},
): Procedure<HoldTurn> {
  const [holder, held] = [present(snapshot, hold.holder), present(snapshot, hold.held)];
  const roller = side === "holder" ? holder : held;
  yield* object(side === "holder" ? cannotAct(holder) : cannotTest(held));
  const record = yield* rollSetup(gatherHoldTest(roller, side, modifier));
  const [grip, escape] = side === "holder" ? [record, turn.escape] : [turn.grip, record];
  const overruled = side === "holder" ? !isAble(holder) : turn.overruled;
  if (!grip || !escape) return { outcome: { ...NEW_TURN, grip, escape, overruled }, changes: [] };

  const sides = {
    holder: { F: holder.numbers.stats.F, success: grip.success },
    held: { F: held.numbers.stats.F, success: escape.success },
  };
  // Whoever cannot move neither holds nor breaks free, whatever the dice say.
  let result = holdResult(sides);
  if (!overruled && !isAble(holder)) result = "free";
  else if (!isAble(held)) result = "held";
  const holding = result === "unchanged" ? isHeldIn(held, hold) : result === "held";
  const lost = roller.played && holding === (side === "held");
  const application: Application = {
    who: held.id,
    key: "hold",
    changes: holdChanges(held, hold, holding, !overruled),
    ...(lost && { locked: true, note: { key: "Alpha.Hold.Rolled", about: roller.id, slots: { die: record.die } } }),
  };
  return { outcome: { grip, escape, overruled, result, holding }, changes: [application] };
}

/** The holder lets go. */
export const releaseChanges = (snapshot: AlphaSnapshot, hold: Hold): Application[] => [
  { who: hold.held, key: "release", changes: holdChanges(present(snapshot, hold.held), hold, false) },
];
