/**
 * Passing time (V4–V6, D3, D4). Dice are used in time order, and in the party's order within one moment, so one long
 * jump gives what any run of shorter ones gives from the same dice. Times are seconds on the world clock.
 */
import { face, finite } from "#engine/check.ts";
import {
  advance,
  nextMoment,
  subjectOf,
  type Conditions,
  type Happening,
  type Vitals,
} from "#alpha/rules/privation.ts";
import { HOUR, setting, type RuleSettings } from "#alpha/rules/settings.ts";
import { resolveTest } from "#alpha/rules/test-table.ts";

/** PV and PM, with whichever counters are running. */
export type GivenVitals = Pick<Vitals, "pv" | "pm"> & Partial<Vitals>;

export interface Member {
  state: GivenVitals;
  conditions: Conditions;
  /** What a test of R must not exceed at a moment, given the R that is left then. Unless given, that R. */
  testOfR?(R: number, moment: number): number;
}

/** A happening, with its moment and the index of the member that it befell. */
export type HardshipEvent = Happening & { at: number; member: number };

export interface PartyOutcome {
  /** In the party's order. */
  states: Vitals[];
  /** In time order. */
  events: HardshipEvent[];
}

/** Whoever is due first, by `end` at the latest; of several, the first in the party. */
function earliest<T extends { due: number }>(runs: readonly T[], end: number): T | undefined {
  let first;
  let limit = end + 1;
  for (const run of runs) if (run.due < limit) limit = (first = run).due;
  return first;
}

/**
 * Passes time for a party, pausing for each die: it yields when it needs one, and `next(face)` supplies it. That lets
 * a caller await real dice without rolling any to spare. A clock that stands still or goes back passes no time.
 */
export function* hardshipSteps(
  party: readonly Member[],
  from: number,
  to: number,
  settings: Partial<RuleSettings> = {},
): Generator<void, PartyOutcome, number> {
  const start = Math.floor(finite("from", from));
  const end = Math.floor(finite("to", to));
  const turn = setting(settings, "turnSeconds");
  const events: HardshipEvent[] = [];
  const runs = party.map(({ state, conditions, testOfR }, member) => {
    const subject = subjectOf(state, conditions, start, turn);
    // Stamped in place: a year makes tens of thousands of events, and copying each is slow.
    const tell = (happening: Happening): void => {
      const event = happening as HardshipEvent;
      event.at = subject.now;
      event.member = member;
      events.push(event);
    };
    return { subject, tell, testOfR, due: nextMoment(subject) };
  });
  for (let run; (run = earliest(runs, end));) {
    const { subject, tell, testOfR } = run;
    const test = advance(subject, run.due, tell);
    if (test) {
      const die = yield;
      const { modifier } = test;
      const value = testOfR?.(test.value, subject.now) ?? test.value;
      const { success } = resolveTest({ value, modifier, die });
      tell({ kind: "sleepTest", die, value, modifier, success });
      if (!success) {
        const dice = [face("die", yield), face("die", yield)] as [number, number];
        const hours = dice[0] + dice[1];
        subject.state.awake = 0;
        subject.state.asleep = hours * HOUR;
        tell({ kind: "fellAsleep", dice, hours });
      }
    }
    run.due = nextMoment(subject);
  }
  for (const { subject, tell } of runs) if (subject.now < end) advance(subject, end, tell);
  return { states: runs.map(({ subject }) => subject.state), events };
}

/** How often one kind of event befell a member, and the latest of them. */
export interface HardshipLine {
  count: number;
  last: HardshipEvent;
}

/** Lines that follow others, as one line for each kind of event, the latest last. */
export function joinLines(...lists: Iterable<HardshipLine>[]): HardshipLine[] {
  const lines = new Map<string, HardshipLine>();
  for (const list of lists) {
    for (const { count, last } of list) {
      const before = lines.get(last.kind)?.count ?? 0;
      lines.delete(last.kind);
      lines.set(last.kind, { count: before + count, last });
    }
  }
  return [...lines.values()];
}

/** One member's events as a few lines for a card, however long the jump. */
export function summariseHardship(events: readonly HardshipEvent[], member = 0): HardshipLine[] {
  const lines = new Map<string, HardshipLine>();
  // From the end, so that each kind is first met at its latest.
  for (const last of events.toReversed()) {
    if (last.member !== member) continue;
    const line = lines.get(last.kind);
    if (line) line.count++;
    else lines.set(last.kind, { count: 1, last });
  }
  return [...lines.values()].reverse();
}
