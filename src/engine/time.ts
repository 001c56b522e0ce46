/** Time is charged once: whatever it acts on remembers how far it has been settled, and on whose clock. */

/** The time as one character lives it. */
export interface Clock {
  /** In seconds. */
  now: number;
  world: string;
  turnSeconds: number;
  /** The character has just come into this world, so the moments that it holds mean nothing here. */
  arrived?: boolean;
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
}

/** The keys of a stamp or a timer that change by themselves. */
export const TICKING = ["at", "left"];

export const NO_STAMP: Stamp = { at: 0, world: "" };
export const NO_TIMER: Timer = { ...NO_STAMP, left: 0, unit: "second" };

const isLocal = ({ world }: Stamp, clock: Clock): boolean => world === clock.world && !clock.arrived;

export const stampNow = ({ now, world }: Clock): Stamp => ({ at: now, world });

/** The seconds not yet charged. There are none on a clock that went back, or on another world's. */
export const secondsSince = (stamp: Stamp, clock: Clock): number =>
  isLocal(stamp, clock) ? Math.max(0, clock.now - stamp.at) : 0;

/** The stamp once those seconds are charged. */
export const settledStamp = (stamp: Stamp, clock: Clock): Stamp =>
  isLocal(stamp, clock) && stamp.at > clock.now ? { at: stamp.at, world: stamp.world } : stampNow(clock);

export const startTimer = (left: number, unit: Timer["unit"], clock: Clock): Timer => ({
  ...stampNow(clock),
  left,
  unit,
});

const lengthOf = ({ unit }: Timer, clock: Clock): number => (unit === "turn" ? clock.turnSeconds : 1);

/** A timer with the time since it was last settled taken off. It is the same object if nothing changes. */
export function tick(timer: Timer, clock: Clock): Timer {
  if (!timer.left || (isLocal(timer, clock) && timer.at >= clock.now)) return timer;
  // Rounded, so that thirds of a turn add up to a whole one.
  const left = Math.round((timer.left - secondsSince(timer, clock) / lengthOf(timer, clock)) * 1e9) / 1e9;
  return { ...stampNow(clock), unit: timer.unit, left: left < 1e-6 ? 0 : left };
}

export const secondsLeft = (timer: Timer, clock: Clock): number =>
  Math.ceil(tick(timer, clock).left * lengthOf(timer, clock) - 1e-4) || 0;

/** A begun turn counts as one. */
export const turnsLeft = (timer: Timer, clock: Clock): number =>
  Math.ceil(secondsLeft(timer, clock) / clock.turnSeconds);
