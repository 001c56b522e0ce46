/** What a journey's card stores. */
import { scheduleOf, type Pace, type Route } from "#engine/journey/journey.ts";
import type { Subject } from "#host/subject.ts";

export interface JourneyState {
  /** The id of its game. */
  game: string;
  name: string;
  route: Route;
  /** As it was on setting out, so that the time shown is the time that passes. */
  pace: Pace;
  members: Subject[];
  /** The days that have passed. */
  done: number;
  /** The narrator has ended it short of arriving. Another day takes it up again. */
  stopped: boolean;
}

export const hasArrived = ({ route, pace, done }: JourneyState): boolean => done >= scheduleOf(route, pace.kmh).days;
