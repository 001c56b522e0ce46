/** C4, C5: what a character's own traits say about the others: cheaper, barred or required. */
import type { Character } from "#engine/character.ts";
import { referencesIn, isNamedBy, type ItemSource } from "#engine/grants/read.ts";
import { rulesOf } from "#engine/powers/held.ts";
import { standingWords } from "#engine/powers/modifiers.ts";
import type { Word, HeldRule } from "#engine/powers/rule.ts";
import type { Phrase } from "#engine/text.ts";
import type { AlphaCharacter } from "#alpha/character/rules/character.ts";
import type { Characteristic } from "#alpha/rules/characteristics.ts";
import { VOCABULARY } from "#alpha/vocabulary.ts";

type Owned = Pick<ItemSource, "name" | "type" | "_stats">;

const names = (word: Word, item: Owned): boolean => referencesIn(word).some((one) => isNamedBy(item, one));

/** A trait's points for this character, where a rule sets them. The lowest counts. */
export function pointsFor(self: Character, item: Owned): number | undefined {
  const prices = standingWords(VOCABULARY, self, "costs").flatMap((word) =>
    names(word, item) ? Number(word.points) : [],
  );
  return prices.length ? Math.min(...prices) : undefined;
}

/** What the rules of some holders have against a character with some items. */
export function purchaseProblems(
  self: AlphaCharacter,
  items: readonly Owned[],
  rules: readonly HeldRule[] = rulesOf(VOCABULARY, self),
): Phrase[] {
  return rules.flatMap(({ rule, holder: { name } }) =>
    rule.do.flatMap((word): Phrase[] => {
      if (word.type === "barred")
        return items.flatMap((item) =>
          names(word, item) ? { key: "Alpha.Points.barred", slots: { holder: name, item: item.name } } : [],
        );
      if (word.type === "requires")
        return referencesIn(word).flatMap((one) =>
          items.some((item) => isNamedBy(item, one))
            ? []
            : { key: "Alpha.Points.requires", slots: { holder: name, item: one.name } },
        );
      const id = word.characteristic as Characteristic;
      if (word.type !== "needs" || self.numbers.fedStats[id] >= Number(word.least)) return [];
      return [{ key: "Alpha.Points.needs", slots: { holder: name, characteristic: id, least: Number(word.least) } }];
    }),
  );
}
