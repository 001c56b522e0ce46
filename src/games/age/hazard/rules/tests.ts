/** A hazard's tests in AGE. Each is the sheet's own, with its focus and its stunts. */
import type { HazardGame } from "#engine/hazard/hazard.ts";
import { folded } from "#engine/powers/amount.ts";
import type { Word } from "#engine/powers/rule.ts";
import { present } from "#engine/procedure.ts";
import { asAge, type AgeCharacter, type AgeSnapshot } from "#age/character/rules/character.ts";
import { itemsOfType } from "#age/character/rules/items.ts";
import { AGE } from "#age/game.ts";
import type { Attribute } from "#age/rules/attributes.ts";
import { heldTest, type HeldTest } from "#age/test/rules/held-test.ts";
import { TEST, type TestChoices } from "#age/test/rules/roll-test.ts";
import { HAZARD_WORDS } from "./words.ts";

/** A word names its focus, and whoever lacks that focus rolls without it. */
export function calledBy({ attribute, focus = "", target, hidden }: Word, character: AgeCharacter): TestChoices {
  const wanted = folded(String(focus).trim());
  const own = itemsOfType(character, "age-focus").find(({ name }) => folded(name) === wanted);
  // The cast: the word's parameter offers only attributes.
  return { attribute: attribute as Attribute, focus: own?.id, target: Number(target), hidden: hidden === true };
}

export const hazardTest = (word: Word): Omit<HeldTest, "called"> => ({
  ...TEST,
  plan: (snapshot: AgeSnapshot, who, choices) =>
    heldTest(calledBy(word, present(snapshot, who))).plan(snapshot, who, choices),
});

/** What a body does by itself. */
const PASSIVE = ["constitution", "willpower"];

export const AGE_HAZARDS: HazardGame = {
  game: AGE,
  words: HAZARD_WORDS,
  test: hazardTest,
  verdictWithoutRoll(character, { attribute }, purpose) {
    const isPassive = purpose === "resist" && PASSIVE.includes(String(attribute));
    return isPassive || AGE.canAct(asAge(character)) ? undefined : false;
  },
};
