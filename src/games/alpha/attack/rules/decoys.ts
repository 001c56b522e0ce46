/** False images of a character. A blow picks one of them or the real one at random, and destroys an image that it picks. */
import { endEffect, type Change } from "#engine/change.ts";
import type { Character, Effect } from "#engine/character.ts";
import { stableId } from "#engine/json.ts";
import { roll, type Application, type Asking } from "#engine/procedure.ts";
import type { Snapshot } from "#engine/snapshot.ts";

declare module "#engine/character.ts" {
  interface EffectFlags {
    /** How many false images its bearer has left. */
    decoys?: number;
  }
}

/** Whom a blow picked, among so many images and the real one. */
export interface Picked {
  among: number;
  decoy: boolean;
}

const holderOf = ({ effects }: Character): Effect | undefined =>
  effects.find(({ active, flags }) => active && flags.decoys);

export const decoysOf = (character: Character): number => holderOf(character)?.flags.decoys ?? 0;

/** The real one is the die's 1. */
export function* pickAmong(who: string, among: number): Asking<Picked> {
  const dice = [{ count: 1, faces: among + 1 }];
  const [face = 1] = yield* roll(who, "luck", dice, { automatic: true, alike: ([one]) => one === 1 });
  return { among, decoy: face > 1 };
}

export function destroyDecoys(character: Character, count: number): Change[] {
  const effect = holderOf(character);
  if (!effect || !(count > 0)) return [];
  const left = decoysOf(character) - count;
  return [left > 0 ? { op: "set", effect: effect.id, path: "flags.decoys", value: left } : endEffect(effect)];
}

interface Defended {
  who: string;
  defence: { dice: { blows: { picked?: Picked }[] } } | null;
}

export const decoysHit = ({ defence }: Defended): number =>
  defence?.dice.blows.filter(({ picked }) => picked?.decoy).length ?? 0;

export const decoyKey = (who: string): string => `decoys${stableId(who)}`;

/** They go as the defence is rolled, like a dodge, so that the next attack meets fewer. */
export const decoysLost = ({ characters }: Snapshot, targets: readonly Defended[]): Application[] =>
  targets.flatMap((target) => {
    const character = characters.get(target.who);
    const changes = character ? destroyDecoys(character, decoysHit(target)) : [];
    return changes.length ? { who: target.who, key: decoyKey(target.who), changes, cost: true } : [];
  });
