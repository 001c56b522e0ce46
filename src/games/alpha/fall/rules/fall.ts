import { Impossible, present, roll, type Procedure } from "#engine/procedure.ts";
import { fallDice, resolveFall } from "#alpha/attack/rules/forces.ts";
import type { AlphaSnapshot } from "#alpha/character/rules/character.ts";
import { landBlow } from "#alpha/character/rules/fallen.ts";

export interface Fall {
  metres: number;
  dice: number[];
  /** The Armadura that met the fall. */
  A: number;
  fa: number;
  damage: number;
}

/** V3: a fall's dice against an FD of A alone. */
export function* takeFall(snapshot: AlphaSnapshot, who: string, metres: number): Procedure<Fall> {
  const character = present(snapshot, who);
  if (!fallDice(metres)) throw new Impossible("Alpha.Fall.Harmless");
  const dice = yield* roll(who, "fall", fallDice(metres));
  const { A } = character.numbers.stats;
  const { fa, damage } = resolveFall({ dice, A });
  return {
    outcome: { metres, dice, A, fa, damage },
    changes: [{ who, key: "fall", changes: landBlow(character, damage) }],
  };
}
