import type { Part } from "#age/data/formula.ts";
import { formulaText } from "#engine/formula.ts";
import { sum } from "#age/rules/terms.ts";

/** The damage or healing of a weapon or spell. `options.parts` keeps which dice are penetrating. */
export class DamageRoll extends foundry.dice.Roll {
  /** The formula is written from numbers, so nothing that a user typed reaches Foundry's parser. */
  static ofParts(parts: Part[]): DamageRoll {
    const dice = parts.flatMap((part) => part.dice);
    const roll = new DamageRoll(formulaText({ dice, bonus: sum(parts.map(({ bonus }) => bonus)) }));
    Object.assign(roll.options, { parts });
    return roll;
  }
}
