import { facesOf } from "#host/foundry/dice.ts";
import type { Dice } from "#age/rules/test.ts";

/** The stunt die's Dice So Nice colours. */
export const STUNT_COLORS = { background: "#a3271f", foreground: "#fff6e0", edge: "#6e140f", outline: "#3d0a07" };
export const STUNT_COLORSET = "facanha-stunt";

/** 3d6 plus a modifier, whose last die is the stunt die (T1). It keeps no state but its terms, so it survives a reload. */
export class StuntRoll extends foundry.dice.Roll {
  static withModifier(modifier: number): StuntRoll {
    const roll = new StuntRoll(`2d6 + 1d6 ${modifier < 0 ? "-" : "+"} ${Math.abs(modifier)}`);
    Object.assign(roll.dice[1]?.options ?? {}, { appearance: { colorset: STUNT_COLORSET, ...STUNT_COLORS } });
    return roll;
  }

  get faces(): Dice {
    return facesOf(this) as Dice;
  }
}
