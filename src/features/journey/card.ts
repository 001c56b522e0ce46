/** A journey's card. It shows the time first, and the narrator then passes it, all at once or a day at a time. */
import { coveredAfter } from "#engine/journey/journey.ts";
import { narratorOnly, type CardKind } from "#host/cards/kind.ts";
import { lazy } from "#host/lazy.ts";
import { formatNumber, t } from "#host/text.ts";
import { hasArrived, type JourneyState } from "./state.ts";

const travel = lazy(() => import("./travel.ts"), "travel");

export const progressText = (state: JourneyState): string => {
  const { route, pace, done } = state;
  const [covered, distance] = [coveredAfter(route, pace.kmh, done), route.distance].map(formatNumber);
  return t(hasArrived(state) ? "Journey.Arrived" : "Journey.Covered", {
    covered: covered ?? "",
    distance: distance ?? "",
  });
};

export const journeyCard: CardKind<JourneyState> = {
  type: "core-journey",
  template: "core/journey-card",
  title: ({ state }) => state.name,
  report: ({ state }) => ({ result: progressText(state) }),
  view: lazy(() => import("./view.ts"), "journeyView"),
  outlivesChat: true,
  isOpen: ({ state }) => !hasArrived(state) && !state.stopped,
  watches: ({ state }) => (hasArrived(state) ? [] : state.members.map(({ uuid }) => uuid)),
  // The marks of setting out are told in the body, and nights that change nothing would bury those that do.
  shows: (_card, { key, lines }) =>
    !/^day\d+out/.test(key) && lines.some((line) => !("path" in line) || line.from !== line.to),
  clicks: { travel: (card) => travel(card, Infinity), day: (card) => travel(card, 1) },
  commands: {
    passDay: { may: narratorOnly, run: lazy(() => import("./travel.ts"), "passDay") },
    stop: { may: narratorOnly, run: ({ state }) => void (state.stopped = true) },
  },
};
