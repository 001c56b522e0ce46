import type { Cost } from "../../../core/engine/powers/vocabulary.ts";
import { fightOf, tallied } from "../../../core/engine/snapshot.ts";
import { asAlpha } from "../character.ts";
import { isForbidden } from "../magic.ts";

/** One of the round's dodges. Out of a fight they are not counted. */
export default {
  part: "cost",
  type: "dodge",
  text: "Alpha.Rule.cost.dodge",
  moments: ["defending"],
  price: (_word, { vocabulary, snapshot, self }) => ({
    tallies: fightOf(snapshot, self.id) ? [{ who: self.id, name: "dodge", count: 1 }] : [],
    objections:
      tallied(snapshot, self.id, "dodge") < asAlpha(self).numbers.stats.H && !isForbidden(vocabulary, self, "dodge")
        ? []
        : [{ key: "Alpha.Refusal.noDodges" }],
  }),
} satisfies Cost;
