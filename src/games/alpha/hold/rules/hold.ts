/** T3: holding an enemy. The hold is a status on the one held, whose source is the holder. */
import { endEffect, setStatus, type Change } from "#engine/change.ts";
import { effectsWith, type Effect } from "#engine/character.ts";
import type { Action, Planned, Step } from "#engine/action/action.ts";
import { Impossible, object, present, type Application, type Result } from "#engine/procedure.ts";
import type { Term } from "#engine/terms.ts";
import { usualAction } from "#alpha/character/rules/actions.ts";
import { pay } from "#alpha/character/rules/price.ts";
import { cannotAct, cannotTest, isAble } from "#alpha/character/rules/able.ts";
import type { AlphaCharacter, AlphaSnapshot } from "#alpha/character/rules/character.ts";
import { judge, rollSetup, type TestRecord, type TestSetup } from "#alpha/test/rules/one-test.ts";
import { planTest, readEffort } from "#alpha/test/rules/roll-test.ts";
import type { Effort } from "#alpha/test/rules/test-order.ts";
import { HOLD_MODIFIER, holdResult, type HoldResult } from "#alpha/rules/test-table.ts";

export type Side = "holder" | "held";

/** Each side's test, by its name in a turn. */
export const TEST_OF = { holder: "grip", held: "escape" } as const;

/** The test that each side makes. */
export const HOLD_TESTS: Record<Side, { characteristic: "F"; terms: Term[] }> = {
  holder: { characteristic: "F", terms: [{ key: "Alpha.Hold.Title", value: HOLD_MODIFIER }] },
  held: { characteristic: "F", terms: [] },
};

export interface Hold extends Record<Side, { uuid: string }> {
  /** A status that names no holder, as format 1 stored it, counts as this one's. */
  inherits?: boolean;
}

/** One turn of a hold. With neither test and no result, the holder only lets go. */
export interface HoldTurn extends Hold {
  /** Who began it, and tested first. */
  first: Side;
  grip: TestRecord | null;
  escape: TestRecord | null;
  /** The narrator let a holder who cannot act go on. */
  overruled: boolean;
  result: HoldResult | null;
  /** Whether this holder has the enemy once the turn is over. */
  holding: boolean;
}

export const NEW_TURN: Readonly<Omit<HoldTurn, Side | "first">> = {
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
  holdersOf(held).includes(hold.holder.uuid) || inherited(held, hold).length > 0;

export const secondOf = ({ first }: Pick<HoldTurn, "first">): Side => (first === "holder" ? "held" : "holder");

export const letsGo = ({ grip, escape, result }: HoldTurn): boolean => !grip && !escape && !result;

/** Sets or lifts this holder's hold, and nobody else's. Unless the narrator overruled it, it needs the holder `able`. */
function holdChanges(held: AlphaCharacter, hold: Hold, holding: boolean, able = true): Change[] {
  const from = (needsAble: boolean, active: boolean): Change =>
    setStatus("held", active, { flags: { source: { who: hold.holder.uuid, able: needsAble } } });
  return [...inherited(held, hold).map(endEffect), from(!able, false), from(able, holding)];
}

function planSide(character: AlphaCharacter, side: Side, { modifier = 0, picks, pe = 0 }: Effort): Planned<TestSetup> {
  const down = side === "holder" ? cannotAct(character) : cannotTest(character);
  return planTest(character, { ...HOLD_TESTS[side], modifier, picks, pe }, down);
}

function resultOf(holder: AlphaCharacter, held: AlphaCharacter, { grip, escape, overruled }: HoldTurn): HoldResult {
  // Whoever cannot move neither holds nor breaks free, whatever the dice say.
  if (!overruled && !isAble(holder)) return "free";
  if (!isAble(held)) return "held";
  // Judged anew, since the card's author wrote the first test.
  const side = ({ numbers }: AlphaCharacter, test: TestRecord | null): { F: number; success: boolean } => ({
    F: numbers.stats.F,
    success: test !== null && judge({ ...test, automatic: false }, test.die).success,
  });
  return holdResult({ holder: side(holder, grip), held: side(held, escape) });
}

/** Ends a turn: once both have tested, or as soon as the one held cannot act. */
export function decide(snapshot: AlphaSnapshot, turn: HoldTurn): Result<HoldTurn> {
  const sides = { holder: present(snapshot, turn.holder.uuid), held: present(snapshot, turn.held.uuid) };
  const { holder, held } = sides;
  const result = resultOf(holder, held, turn);
  const holding = result === "unchanged" ? isHeldIn(held, turn) : result === "held";
  const application: Application = {
    who: held.id,
    key: "hold",
    changes: holdChanges(held, turn, holding, !turn.overruled),
  };
  const side = secondOf(turn);
  const [roller, last] = [sides[side], turn[TEST_OF[side]]];
  if (last && !last.sure && roller.played && holding === (side === "held"))
    Object.assign(application, {
      locked: true,
      note: { key: "Alpha.Hold.Rolled", about: roller.id, slots: { die: last.die } },
    });
  return { outcome: { ...turn, result, holding }, changes: [application] };
}

/** The other side's test. */
const ANSWER: Step<HoldTurn, AlphaSnapshot> = {
  waits: (turn) => (turn.result || letsGo(turn) ? [] : [{ at: 0, who: turn[secondOf(turn)].uuid }]),
  options({ characters }, _origin, { holder, held }) {
    const one = characters.get(held.uuid);
    return one && isAble(one) && characters.has(holder.uuid) ? [{ id: "test" }] : [];
  },
  *take(snapshot, _origin, turn, _at, { choices }) {
    if (!isAble(present(snapshot, turn.held.uuid))) return decide(snapshot, turn);
    const side = secondOf(turn);
    const roller = present(snapshot, turn[side].uuid);
    const { plan, objections } = planSide(roller, side, readEffort(choices));
    yield* object(...objections);
    const overruled = side === "holder" ? !isAble(roller) : turn.overruled;
    return decide(snapshot, { ...turn, overruled, [TEST_OF[side]]: yield* rollSetup(plan) });
  },
};

export interface HoldChoices extends Effort, Pick<Hold, "inherits"> {
  /** The side of whoever acts; the holder unless given. */
  side?: Side;
  other: string;
}

export interface HoldPlan {
  turn: HoldTurn;
  /** Null if the one held cannot act, so that there is nothing to test. */
  test: TestSetup | null;
}

/** One turn of a hold, which either side may begin. */
export const HOLD: Action<HoldChoices, HoldPlan, HoldTurn, AlphaSnapshot> = {
  plan(snapshot, who, { side = "holder", other, inherits = false, ...effort }) {
    if (other === who) throw new Impossible("Alpha.Hold.Nobody");
    const [self, foe] = [present(snapshot, who), present(snapshot, other)];
    const [holder, held] = side === "holder" ? [self, foe] : [foe, self];
    const { plan, objections } = planSide(self, side, isAble(held) ? effort : {});
    const sides = { holder: { uuid: holder.id }, held: { uuid: held.id }, first: side, inherits };
    const turn = { ...NEW_TURN, ...sides, overruled: side === "holder" && !isAble(self) };
    return { plan: { turn, test: isAble(held) ? plan : null }, objections };
  },
  *roll(snapshot, _who, { turn, test }) {
    return test ? { ...turn, [TEST_OF[turn.first]]: yield* rollSetup(test) } : decide(snapshot, turn).outcome;
  },
  price: (snapshot, { who }, turn) => ({
    changes: letsGo(turn) ? [] : pay(who, { pm: 0 }, usualAction(snapshot, who)),
  }),
  steps: { test: ANSWER },
  targets: ({ held }) => [held.uuid],
  keyOf: () => "hold",
  /** A turn that its second test decides has landed with that test. */
  lands(snapshot, _origin, turn) {
    const held = snapshot.characters.get(turn.held.uuid);
    const untested = !letsGo(turn) && !(turn.grip && turn.escape) && snapshot.characters.has(turn.holder.uuid);
    return untested && held && !isAble(held) ? decide(snapshot, turn).changes : [];
  },
  succeeds: ({ first, holding }) => holding === (first === "holder"),
};

/** The holder lets go. */
export const releaseChanges = (snapshot: AlphaSnapshot, hold: Hold): Application[] => [
  { who: hold.held.uuid, key: "release", changes: holdChanges(present(snapshot, hold.held.uuid), hold, false) },
];
