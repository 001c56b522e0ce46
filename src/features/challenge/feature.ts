import type { Feature } from "#host/feature.ts";
import { lazy } from "#host/lazy.ts";
import type { PreparedKind } from "#features/prepared/kind.ts";
import { challengeCard } from "./card.ts";

/** For a game's `prepared`, with its own model and sheet. It starts as a race or a task, unless the game says otherwise. */
export const challengeKind = (
  own: Pick<PreparedKind, "model" | "sections"> & Partial<Pick<PreparedKind, "start">>,
): PreparedKind => ({
  id: "challenge",
  icon: "bars-progress",
  order: 30,
  startLabel: "Challenge.Start",
  start: lazy(() => import("./start.ts"), "startChallenge"),
  ...own,
});

export default { cards: [challengeCard] } satisfies Feature;
