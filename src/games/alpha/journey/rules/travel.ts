/** V7: a journey goes at the speeds of V1 and V2. The clock charges its hunger and its lack of sleep (V5, V6). */
import { set } from "#engine/change.ts";
import type { JourneyGame } from "#engine/journey/journey.ts";
import { fightOf } from "#engine/snapshot.ts";
import { asAlpha, type AlphaSnapshot } from "#alpha/character/rules/character.ts";
import { pvOf } from "#alpha/character/rules/fallen.ts";
import { REST_HOURS } from "#alpha/character/rules/pools.ts";
import { ALPHA } from "#alpha/game.ts";
import { takeRest } from "#alpha/rest/rules/take-rest.ts";
import { deriveSheet } from "#alpha/rules/derived.ts";

export const ALPHA_JOURNEYS: JourneyGame<null> = {
  game: ALPHA,
  speedOf(character, way) {
    const { stats, profile } = asAlpha(character).numbers;
    const { travelKmh, swimKmh, climbKmh, flyKmh } = deriveSheet({ stats, profile });
    return { foot: travelKmh.total, swim: swimKmh, climb: climbKmh, fly: flyKmh ?? 0 }[way];
  },
  isDown: (character) => !pvOf(asAlpha(character)),
  // Only a night's rest lifts the lack of sleep.
  setOut: (_character, { fed, sleeps }) => [
    set("system.marks.noFood", !fed),
    ...(sleeps ? [] : [set("system.marks.noSleep", true)]),
  ],
  *rollNight() {
    return null;
  },
  *night(snapshot: AlphaSnapshot, members, { sleeps }, id) {
    if (!sleeps) return [];
    // Only a fight's own rounds pass for those in it.
    const resters = members.filter((who) => !fightOf(snapshot, who));
    return (yield* takeRest(snapshot, resters, { hours: REST_HOURS.full, id, ends: snapshot.clock.now })).changes;
  },
};
