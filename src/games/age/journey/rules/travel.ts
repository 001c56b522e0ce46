/** H13: the pace of a journey, and its nights. */
import { adjust, type Change } from "#engine/change.ts";
import { hasStatus, poolOf } from "#engine/character.ts";
import type { JourneyGame, Needs } from "#engine/journey/journey.ts";
import type { Application } from "#engine/procedure.ts";
import { asAge, type AgeCharacter, type AgeSnapshot } from "#age/character/rules/character.ts";
import { loadEffects } from "#age/character/rules/load.ts";
import { AGE } from "#age/game.ts";
import { fallenStatus } from "#age/harm/rules/fallen.ts";
import { REST, restKey, restObjection, restResult, type RestRecord } from "#age/rest/rules/take-rest.ts";
import { FATIGUE_MAX, addFatigue } from "#age/rules/fatigue.ts";

/** Each km/h takes so many metres of movement. */
const METRES_PER_KMH = 3;

const lacksIn = ({ fed, sleeps }: Needs): number => Number(!fed) + Number(!sleeps);

/** C6: a level past the last takes Saúde to 0. */
function tiring(character: AgeCharacter, levels: number): Change[] {
  const changes: Change[] = [{ op: "add", path: "system.fatigue", amount: levels, max: FATIGUE_MAX }];
  const { collapses } = addFatigue(character.system.fatigue, levels);
  return collapses ? [...changes, adjust("health", 0 - poolOf(character, "health").value)] : changes;
}

function hardNight({ characters }: AgeSnapshot, members: readonly string[], levels: number): Application[] {
  return members.flatMap((who, at) => {
    const character = characters.get(who);
    if (!character || hasStatus(character, "dead")) return [];
    return { who, key: restKey(at), changes: tiring(character, levels), locked: true };
  });
}

export const AGE_JOURNEYS: JourneyGame<RestRecord | null> = {
  game: AGE,
  speedOf(character) {
    const { speed, load } = asAge(character).numbers;
    return loadEffects(load.state).crawls ? 0 : speed / METRES_PER_KMH;
  },
  isDown: (character) => fallenStatus(asAge(character)) !== undefined,
  setOut: () => [],
  *rollNight(snapshot: AgeSnapshot, resters, needs) {
    if (lacksIn(needs)) return null;
    return yield* REST.roll(snapshot, "", { kind: "long", resters, advance: false, tests: [] });
  },
  *night(snapshot: AgeSnapshot, members, needs, id, rest) {
    if (!rest) return hardNight(snapshot, members, lacksIn(needs));
    const { changes } = restResult(snapshot, { who: "", key: id }, rest);
    return changes.filter(({ who }) => !restObjection(snapshot, who, "long"));
  },
};
