/** Damage that does not regenerate. Each such wound is an effect, which goes as it is healed in another way. */
import { endEffect, type Change } from "#engine/change.ts";
import { poolOf, type Character } from "#engine/character.ts";

declare module "#engine/character.ts" {
  interface EffectFlags {
    /** So much of its bearer's lost health is beyond any rule that heals by itself. */
    unhealed?: number;
  }
}

export const unhealedOf = ({ effects }: Character): number =>
  effects.reduce((sum, { active, flags }) => sum + (active ? (flags.unhealed ?? 0) : 0), 0);

/** The lost health that is not of that kind. Below 0 when some of that has been healed. */
export function mendable(character: Character): number {
  const { value, max } = poolOf(character, "health");
  return max - value - unhealedOf(character);
}

/** For settle: other healing mends those wounds last, the oldest first. */
export function settleUnhealed(bearer: Character): Change[] {
  if (!unhealedOf(bearer)) return [];
  let healed = -mendable(bearer);
  return bearer.effects.flatMap((effect): Change | [] => {
    const { unhealed = 0 } = effect.flags;
    const part = Math.min(unhealed, healed);
    if (part <= 0 || !effect.active) return [];
    healed -= part;
    return part < unhealed
      ? { op: "set", effect: effect.id, path: "flags.unhealed", value: unhealed - part }
      : endEffect(effect);
  });
}
