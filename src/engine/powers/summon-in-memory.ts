/** Summoned creatures as characters, for the host in memory. */
import type { Character } from "#engine/character.ts";
import { withValue } from "#engine/json.ts";
import { creatureName, mouldKey, summonedBy, withNumbers } from "./summon.ts";
import type { Vocabulary } from "./vocabulary.ts";

/** What creatures are made from, by `mouldKey`. The table fetches them before a forecast. */
export type Moulds = Readonly<Record<string, Omit<Character, "numbers">>>;

export interface CalledUp {
  character: Omit<Character, "numbers">;
  /** The same for creatures that are alike in all but name, whoever calls them and in whichever fight. */
  kind: string;
  /** It is there for as long as its summoner holds the effect with this id. */
  effect: string;
}

/** The creatures that fight for a character now. One that obeys nobody is on no side, and is left out. */
export const calledUp = (vocabulary: Vocabulary, summoner: Character, moulds: Moulds): CalledUp[] =>
  summoner.effects.flatMap((effect) =>
    summonedBy(vocabulary, summoner.id, effect).flatMap((creature) => {
      const { id, numbers, obeys } = creature;
      const key = mouldKey(creature.mould);
      const mould = moulds[key];
      if (!mould || !obeys) return [];
      const system = withNumbers(mould.system, numbers);
      const whole = withValue(withValue(system, "health.value", null), "mana.value", null);
      const character = {
        ...mould,
        id,
        name: creatureName(creature),
        owner: summoner.id,
        played: false,
        system: whole,
      };
      return { character, kind: `${key} ${Object.values(numbers).join()}`, effect: effect.id };
    }),
  );
