import { roll } from "#engine/procedure.ts";
import { RESIST_RESULT } from "../each.ts";
import type { Resist } from "../vocabulary.ts";

/** A plain die, for what only sometimes happens. */
export default {
  part: "resisted",
  type: "luck",
  text: "Rule.resisted.luck",
  parameters: { most: { kind: "number", initial: 3, min: 1, max: 5, fractions: true }, result: RESIST_RESULT },
  *test({ most }, _against, _snapshot, target) {
    const dice = yield* roll(target.id, "luck", 1);
    const [die = 0] = dice;
    return { resisted: die <= Number(most), dice, says: { key: "Rule.Says.luck", slots: { die, most: Number(most) } } };
  },
} satisfies Resist;
