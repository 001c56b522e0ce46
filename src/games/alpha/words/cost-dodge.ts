import type { Cost } from "#engine/powers/vocabulary.ts";
import { fightOf, tallied } from "#engine/snapshot.ts";
import { asAlpha } from "#alpha/character/rules/character.ts";
import { isForbidden } from "#alpha/character/rules/mana.ts";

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
