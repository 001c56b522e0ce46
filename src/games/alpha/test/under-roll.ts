import { facesOf } from "#host/foundry/dice.ts";

/** The one die of a roll-under test (T1). It holds no target, which may be a secret, and so survives a reload. */
export class UnderRoll extends foundry.dice.Roll {
  static oneDie(): UnderRoll {
    return new UnderRoll("1d6");
  }

  get face(): number {
    return facesOf(this)[0] as number;
  }
}
