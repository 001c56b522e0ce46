/** Fights that run side by side share the world clock, which follows whichever has gone furthest. */

/** What a fight remembers. Its seconds are counted on a line that all running fights share. */
export interface FightTime {
  /** The furthest round reached, and where that round began. */
  round: number;
  seconds: number;
  /** The furthest that any fight had gone by then. */
  lead: number;
}

export interface TimedFight {
  round: number;
  roundSeconds: number;
  /** Missing until it is first recorded. */
  time?: FightTime;
}

const reached = ({ round, roundSeconds, time }: TimedFight, otherwise: number): number =>
  time ? time.seconds + Math.max(0, round - time.round) * roundSeconds : otherwise;

const leadOf = (fights: readonly TimedFight[]): number =>
  Math.max(0, ...fights.map((fight) => Math.max(reached(fight, 0), fight.time?.lead ?? 0)));

/** What a fight should remember now. A new one starts level with the furthest. */
export function fightTime(fight: TimedFight, all: readonly TimedFight[]): FightTime {
  const lead = leadOf(all);
  return { round: Math.max(fight.round, fight.time?.round ?? 1), seconds: reached(fight, lead), lead };
}

/** How far the fights have taken the world clock. It follows a round only once that round is recorded. */
const recordedLead = (fights: readonly TimedFight[]): number =>
  Math.max(0, ...fights.map(({ time }) => time?.lead ?? 0));

/** Below 0 for a fight that the world clock has yet to follow, so its fighters' time depends on the tracker alone. */
export const lagOf = (fight: TimedFight, all: readonly TimedFight[]): number =>
  recordedLead(all) - fightTime(fight, all).seconds;

/** How far recording the fights moves the world clock: not at all for a round where any of them has been. */
export const secondsOwed = (all: readonly TimedFight[]): number => leadOf(all) - recordedLead(all);

export const roundsBackOf = ({ round, time }: TimedFight): number => Math.max(0, (time?.round ?? 0) - round);
