/** A journey's time and hardships, for its sheet and its card. */
import { coveredAfter, needsOn, scheduleOf, type Pace, type Route } from "#engine/journey/journey.ts";
import type { Card } from "#host/cards/card.ts";
import { say } from "#host/phrases.ts";
import { isLeftOut, nameOf, namesOf, type Subject } from "#host/subject.ts";
import { formatDuration, formatNumber, isTextKey, plural, t } from "#host/text.ts";
import { isNarrator } from "#host/viewer.ts";
import { partsGiven } from "#ui/cards/lines.ts";
import { progressText } from "./card.ts";
import { journeyRules, routeTags } from "./model.ts";
import { hasArrived, type JourneyState } from "./state.ts";
import { objectionsNow } from "./travel.ts";

/** Days and hours, with the minutes that `formatDuration` would drop. */
function exactly(seconds: number): string {
  const withinDay = seconds % 86_400;
  return partsGiven(
    seconds > withinDay && formatDuration(seconds - withinDay),
    withinDay > 0 && formatDuration(withinDay),
  ).join(" ");
}

/** For the `core/partials/journey-time` partial. */
export function timeView(id: string, route: Route, { kmh, slowest }: Pace, members: Subject[]): object {
  const { seconds, days, nights } = scheduleOf(route, kmh);
  const { fed, sleeps } = needsOn(route);
  const pacer = members.find((one) => one.uuid === slowest && !isLeftOut(one));
  const speed = `${formatNumber(kmh)} km/h`;
  const lacks = partsGiven(!fed && `Journey.Lack.${id}.food`, !sleeps && `Journey.Lack.${id}.sleep`);
  return {
    time: exactly(seconds),
    facts: partsGiven(
      pacer ? t("Journey.Pace", { speed, name: nameOf(pacer) }) : speed,
      route.rough && t("Journey.RoughTag"),
      days > 1 && t("Journey.Daily", { hours: route.hours }),
      sleeps && nights > 0 && plural("Journey.Nights", nights),
    ).join(" · "),
    names: namesOf(members).join(", "),
    warnings: lacks.filter(isTextKey).map((key) => t(key)),
  };
}

export async function journeyView(card: Card<JourneyState>): Promise<object> {
  const { state, voided, entries } = card;
  const { route, pace, members, done } = state;
  const { days } = scheduleOf(route, pace.kmh);
  const goesOn = !voided && !hasArrived(state);
  const isWatched = goesOn && isNarrator() && !state.stopped;
  const objections = isWatched ? objectionsNow(await journeyRules(state.game), state) : [];
  return {
    ...timeView(state.game, route, pace, members),
    ruleset: state.game,
    tags: routeTags(route),
    progress: done > 0 &&
      !voided && {
        text: progressText(state),
        percent: (100 * coveredAfter(route, pace.kmh, done)) / route.distance,
      },
    objections: objections.map((one) => say(one)),
    stopped: goesOn && state.stopped,
    travel: goesOn && isNarrator() && t(done ? "Journey.GoOn" : "Journey.Go"),
    day: goesOn && isNarrator() && days - done > 1,
    // The frame offers undo only where a character has changed, and a short journey changes only the clock.
    undoable: isNarrator() && !voided && done > 0 && !entries.length,
  };
}
