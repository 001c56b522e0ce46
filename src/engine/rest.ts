/** What resting has in common in every game: people who take the same night take it once. */
import { set, tag, type Change } from "./change.ts";
import type { Character } from "./character.ts";
import { stableId } from "./json.ts";
import { timeChanges } from "./lasting.ts";
import type { Application } from "./procedure.ts";
import type { Vocabulary } from "#engine/powers/vocabulary.ts";
import { fightOf, type Snapshot } from "./snapshot.ts";
import type { Phrase } from "./text.ts";

/**
 * When a rest ends. It joins one of the same length that others have just finished, unless one of the resters
 * was part of that. The snapshot must hold the whole party. `id` names this rest, so that a repeat ends when it did.
 */
export function restEnd(
  { characters, clock }: Snapshot,
  resters: readonly Character[],
  seconds: number,
  id: string,
): number {
  const repeated = resters.find(({ system }) => system.rested.by === id);
  if (repeated) return repeated.system.rested.at;
  const local = ({ system: { rested } }: Character): boolean => rested.world === clock.world;
  const endsNow = (one: Character): boolean => local(one) && one.system.rested.at === clock.now;
  const joins =
    !resters.some(endsNow) &&
    [...characters.values()].some((one) => endsNow(one) && one.system.rested.seconds === seconds);
  return joins ? clock.now : clock.now + seconds;
}

/**
 * What the resters' effects do until a rest ends, which comes before its good. They are charged ahead of the clock,
 * which may move later or never, and then finds them settled. What a rest ends, it ends at once.
 */
export function whileResting(
  vocabulary: Vocabulary,
  snapshot: Snapshot,
  resters: readonly Character[],
  end: number,
): Application[] {
  const then = { ...snapshot, clock: { ...snapshot.clock, now: end } };
  return resters.flatMap((rester) => {
    const changes = rester.effects.flatMap((effect) => {
      const { until, upkeep } = effect.flags;
      const own = until === "rest" || until === "fight" || upkeep ? [] : timeChanges(vocabulary, effect, rester, then);
      // A countdown that only runs on can wait for the clock.
      return own.some(({ op }) => op !== "set") ? own : [];
    });
    const key = `meanwhile${stableId(rester.id)}`;
    return changes.length ? [{ who: rester.id, key, changes, note: { key: "Notice.WhileResting" } }] : [];
  });
}

/** What every rester's changes hold. */
export const resting = ({ clock }: Snapshot, at: number, seconds: number, by: string): Change[] => [
  set("system.rested", { at, world: clock.world, seconds, by }),
  tag("rest"),
];

/** The objection to resting in the middle of a fight. */
export const restInFight = (snapshot: Snapshot, { id }: Character): Phrase | undefined =>
  fightOf(snapshot, id) && { key: "Notice.RestInFight", about: id };

/** Whether anyone besides some characters rested until a moment, so that the clock must not go back from it. */
export const restsUntil = ({ characters, clock }: Snapshot, at: number, besides: readonly string[]): boolean =>
  [...characters.values()].some(
    ({ id, system: { rested } }) => !besides.includes(id) && rested.world === clock.world && rested.at === at,
  );
