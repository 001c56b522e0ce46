/** A journey: how long it takes, and what each of its days is. */
import type { Character } from "#engine/character.ts";
import type { Change } from "#engine/change.ts";
import type { Game } from "#engine/game.ts";
import { Impossible, present, type Application, type Asking } from "#engine/procedure.ts";
import { fightOf, type Snapshot } from "#engine/snapshot.ts";
import type { Phrase } from "#engine/text.ts";

export type Way = "foot" | "swim" | "climb" | "fly" | "vehicle";

export interface Route {
  /** In km. */
  distance: number;
  way: Way;
  /** A vehicle's or a mount's, in km/h. */
  speed: number;
  /** On the way, each day. */
  hours: number;
  /** Half speed. */
  rough: boolean;
  fed: boolean;
}

/** What the travellers have each day. */
export interface Needs {
  fed: boolean;
  sleeps: boolean;
}

/** What a journey needs of a game. `Night` is what is rolled for one. */
export interface JourneyGame<Night = unknown> {
  game: Game;
  /** In km/h, by a character's own strength; 0 if they cannot go that way. */
  speedOf(character: Character, way: Exclude<Way, "vehicle">): number;
  /** Whether someone has fallen, which stops the journey. */
  isDown(character: Character): boolean;
  /** What a day on the road begins with. */
  setOut(character: Character, needs: Needs): Change[];
  /** It asks for the same dice before the day has passed and after. */
  rollNight(snapshot: Snapshot, members: readonly string[], needs: Needs): Asking<Night>;
  /** What ends a whole day, once its time has passed. `id` names that night. */
  night(snapshot: Snapshot, members: readonly string[], needs: Needs, id: string, rolled: Night): Asking<Application[]>;
}

const HOUR = 3600;
const DAY = 24 * HOUR;
/** What leaves eight hours for sleep. */
const WAKING_HOURS = 16;
/** Each night leaves a receipt on each traveller, and all of them must be kept for the journey to be undone. */
export const DAYS_MAX = 60;

/** Passengers sleep on the way. */
export const needsOn = ({ fed, hours, way }: Route): Needs => ({
  fed,
  sleeps: way === "vehicle" || hours <= WAKING_HOURS,
});

export interface Pace {
  kmh: number;
  /** Who sets it: null on a vehicle, and where all go alike. */
  slowest: string | null;
}

export function paceOf(rules: JourneyGame, snapshot: Snapshot, members: readonly string[], route: Route): Pace {
  const { way, speed, rough } = route;
  if (!members.length) throw new Impossible("Request.Nobody");
  const speeds = members.map((who) => (way === "vehicle" ? speed : rules.speedOf(present(snapshot, who), way)));
  const least = Math.min(...speeds);
  const slowest = members[speeds.indexOf(least)];
  if (!(least > 0)) throw new Impossible("Journey.Unable", {}, slowest);
  const pace = {
    kmh: rough ? least / 2 : least,
    slowest: speeds.some((one) => one > least) ? (slowest ?? null) : null,
  };
  const { days } = scheduleOf(route, pace.kmh);
  if (days > DAYS_MAX) throw new Impossible("Journey.TooLong", { days, most: DAYS_MAX });
  return pace;
}

export interface Schedule {
  /** Seconds on the way, in whole minutes. */
  moving: number;
  /** The days in which it goes any way at all. */
  days: number;
  /** Seconds from setting out to arriving. */
  seconds: number;
  nights: number;
}

/** Every day but the last takes 24 hours, and the last ends on arriving. */
export function scheduleOf({ distance, hours }: Route, kmh: number): Schedule {
  // The nudge keeps a time that is whole from being rounded up past itself.
  const moving = 60 * Math.max(1, Math.ceil((60 * distance) / kmh - 1e-9));
  const days = Math.ceil(moving / (hours * HOUR));
  const seconds = moving + (days - 1) * (DAY - hours * HOUR);
  return { moving, days, seconds, nights: Math.floor(seconds / DAY) };
}

/** The day that follows so many others: how long it takes, and whether it ends in a night. */
export function dayOf(route: Route, kmh: number, done: number): { seconds: number; hasNight: boolean } {
  const seconds = Math.min(DAY, scheduleOf(route, kmh).seconds - done * DAY);
  return { seconds, hasNight: seconds === DAY };
}

/** The km behind them after so many days. */
export const coveredAfter = ({ distance, hours }: Route, kmh: number, done: number): number =>
  Math.min(distance, done * hours * kmh);

/** Why the travellers should not go on now. */
export const objectionsToDay = (rules: JourneyGame, snapshot: Snapshot, members: readonly string[]): Phrase[] =>
  members.flatMap((about): Phrase | [] => {
    const character = snapshot.characters.get(about);
    if (!character) return [];
    if (fightOf(snapshot, about)) return { key: "Journey.InFight", about };
    return rules.isDown(character) ? { key: "Journey.Down", about } : [];
  });
