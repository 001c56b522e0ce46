import type { Action } from "#engine/action/action.ts";
import { Impossible, present, roll } from "#engine/procedure.ts";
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

/** V3: a fall's dice against an FD of A alone. Its one row is whoever falls. */
export const FALL: Action<number, number, Fall, AlphaSnapshot> = {
  plan(_snapshot, _who, metres) {
    if (!fallDice(metres)) throw new Impossible("Alpha.Fall.Harmless");
    return { plan: metres, objections: [] };
  },
  *roll(snapshot, who, metres) {
    const { A } = present(snapshot, who).numbers.stats;
    const dice = yield* roll(who, "fall", fallDice(metres));
    const { fa, damage } = resolveFall({ dice, A });
    return { metres, dice, A, fa, damage };
  },
  targets: () => [null],
  keyOf: () => "fall",
  lands: (snapshot, { who }, { damage }) => [{ who, key: "fall", changes: landBlow(present(snapshot, who), damage) }],
  succeeds: ({ damage }) => damage > 0,
};
