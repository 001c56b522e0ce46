/** Time is charged once: whatever it acts on remembers how far it has been settled, and on whose clock. */
import { byInitiative } from "#engine/battle/fighting.ts";

/**
 * A place in a fight's order. It is an initiative and not a fighter, so it stays where it is when its fighter leaves
 * or is moved. `seat` parts those whose ranks are equal.
 */
export interface Point {
  fight: string;
  rank: readonly number[];
  seat: string;
}

export function byPoint(a: Omit<Point, "fight">, b: Omit<Point, "fight">): number {
  return byInitiative(a.rank, b.rank) || Number(a.seat > b.seat) - Number(a.seat < b.seat);
}

/** The time as one character lives it. */
export interface Clock {
  /** In seconds. */
  now: number;
  world: string;
  turnSeconds: number;
  /** The character has just come into this world, so the moments that it holds mean nothing here. */
  arrived?: boolean;
  /** In a fight: where its order stands, and by how many rounds the tracker has been put back. */
  point?: Point;
  roundsBack?: number;
}

/** How far something has been settled. */
export interface Stamp {
  at: number;
  world: string;
}

export const TIME_UNITS = ["second", "turn"] as const;

/** A countdown in its own unit. `left` may hold part of a turn. */
export interface Timer extends Stamp {
  left: number;
  unit: (typeof TIME_UNITS)[number];
  /** K12: where in a fight's order it began. Without one, it counts at the top of each round. */
  point?: (Point & { turnSeconds?: number }) | null;
}

/** The keys of a stamp or a timer that change by themselves. */
export const TICKING = ["at", "left"];

export const NO_STAMP: Stamp = { at: 0, world: "" };
export const NO_TIMER: Timer = { ...NO_STAMP, left: 0, unit: "second" };

const isLocal = ({ world }: Stamp, clock: Clock): boolean => world === clock.world && !clock.arrived;

/** K12: the clock moves at the top of a round, but for a timer that round begins only as the order reaches its point. */
function nowFor({ point }: Pick<Timer, "at" | "point">, clock: Clock): number {
  if (!point || point.fight !== clock.point?.fight) return clock.now;
  const roundsToCome = (clock.roundsBack ?? 0) + Number(byPoint(clock.point, point) < 0);
  return clock.now - roundsToCome * clock.turnSeconds;
}

export const stampNow = ({ now, world }: Clock): Stamp => ({ at: now, world });

/** The seconds not yet charged. There are none on a clock that went back, or on another world's. */
export const secondsSince = (stamp: Stamp, clock: Clock): number =>
  isLocal(stamp, clock) ? Math.max(0, nowFor(stamp, clock) - stamp.at) : 0;

/** The stamp once those seconds are charged. */
export const settledStamp = (stamp: Stamp, clock: Clock): Stamp =>
  isLocal(stamp, clock) && stamp.at > clock.now ? { at: stamp.at, world: stamp.world } : stampNow(clock);

export function startTimer(left: number, unit: Timer["unit"], clock: Clock): Timer {
  const { now, world, point, roundsBack = 0, turnSeconds } = clock;
  return point
    ? { at: now - roundsBack * turnSeconds, world, left, unit, point: { ...point, turnSeconds } }
    : { at: now, world, left, unit };
}

const lengthOf = ({ unit }: Timer, clock: Clock): number => (unit === "turn" ? clock.turnSeconds : 1);

/** The moment at which a timer runs out. */
export const endOf = (timer: Timer, clock: Clock): number => timer.at + timer.left * lengthOf(timer, clock);

/** A timer with the time since it was last settled taken off. It is the same object if nothing changes. */
export function tick(timer: Timer, clock: Clock): Timer {
  const { point, unit, left: before } = timer;
  const turnSeconds = point?.turnSeconds ?? clock.turnSeconds;
  if (point && before && unit === "turn" && point.fight === clock.point?.fight && turnSeconds !== clock.turnSeconds) {
    // The length of a turn was changed. The round that is under way is still one round.
    const { left } = tick(timer, { ...clock, turnSeconds });
    return { ...timer, left, at: nowFor(timer, clock), point: { ...point, turnSeconds: clock.turnSeconds } };
  }
  if (!timer.left || (isLocal(timer, clock) && timer.at >= nowFor(timer, clock))) return timer;
  // Rounded, so that thirds of a turn add up to a whole one.
  const left = Math.round((timer.left - secondsSince(timer, clock) / lengthOf(timer, clock)) * 1e9) / 1e9;
  return { ...timer, at: nowFor(timer, clock), world: clock.world, left: left < 1e-6 ? 0 : left };
}

export const secondsLeft = (timer: Timer, clock: Clock): number =>
  Math.ceil(tick(timer, clock).left * lengthOf(timer, clock) - 1e-4) || 0;

/** A begun turn counts as one. */
export const turnsLeft = (timer: Timer, clock: Clock): number =>
  Math.ceil(secondsLeft(timer, clock) / clock.turnSeconds);
