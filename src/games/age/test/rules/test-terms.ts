/** The terms of a test, and its verdict. The words of rules use these too, so the vocabulary is passed in. */
import { contextAlone } from "#engine/powers/held.ts";
import { rulesInForce, modifierTerms, modifiersIn, modified } from "#engine/powers/modifiers.ts";
import type { Context, Vocabulary } from "#engine/powers/vocabulary.ts";
import { total } from "#engine/terms.ts";
import { bonusTerms, type AgeCharacter } from "#age/character/rules/character.ts";
import { itemsOfType, type ItemOf } from "#age/character/rules/items.ts";
import { testTerms } from "#age/character/rules/modifiers.ts";
import type { RuleSettings } from "#age/rules/settings.ts";
import { termsOf } from "#age/rules/terms.ts";
import { resolveTest, type Test, type Dice } from "#age/rules/test.ts";
import type { TestChoices, TestSetup, TestRecord } from "./roll-test.ts";

/** A character's focus by its key, its item id or its role. */
export const focusOf = (character: AgeCharacter, wanted: string | undefined): ItemOf<"age-focus"> | undefined =>
  wanted && wanted !== "none"
    ? itemsOfType(character, "age-focus").find(({ id, system }) => [system.key, id, system.role].includes(wanted))
    : undefined;

/** A test as rules see it. */
export function testContext(
  character: AgeCharacter,
  { attribute, kind, focus, sharedFocus, picks }: TestChoices,
): Context {
  const facts = { attribute, kind: kind ?? "", focus: focusOf(character, focus)?.name ?? sharedFocus ?? "" };
  return contextAlone(character, "testing", { facts, picks });
}

export function gatherTest(vocabulary: Vocabulary, character: AgeCharacter, choices: TestChoices): TestSetup {
  const rules = rulesInForce(vocabulary, testContext(character, choices));
  const { system, numbers } = character;
  const { attribute, kind, helpers, modifier, target = null, mustExceed = false, noStunts = false } = choices;
  const focus = focusOf(character, choices.focus)?.name ?? choices.sharedFocus ?? "";
  const own = testTerms({
    attribute,
    value: numbers.attributes[attribute],
    focus: Boolean(focus),
    helpers,
    fatigue: system.fatigue,
    load: numbers.load.state,
    wounds: itemsOfType(character, "age-wound").map((wound) => wound.system),
    tags: kind && [kind],
  });
  return {
    attribute,
    focus,
    terms: [
      ...own,
      ...bonusTerms(character, "tests"),
      ...(kind ? bonusTerms(character, kind) : []),
      ...modifierTerms(0, modifiersIn(rules, "test")),
      ...termsOf({ modifier }),
    ],
    target,
    hidden: Boolean(choices.hidden) && target !== null,
    mustExceed,
    noStunts,
    stuntBonus: Math.floor(modified(total(bonusTerms(character, "stuntPoints")), modifiersIn(rules, "stuntPoints"))),
    stamp: { actor: character.id, serial: system.testsRolled + 1 },
  };
}

export const asTest = ({ terms, target, mustExceed, stuntBonus, noStunts }: TestSetup): Test => ({
  modifier: total(terms),
  target,
  mustExceed,
  stuntBonus,
  noStunts,
});

/** A setup and its dice, judged. */
export const judgeTest = (setup: TestSetup, dice: Dice, settings: RuleSettings): TestRecord => ({
  ...setup,
  dice,
  outcome: resolveTest({ ...asTest(setup), dice }, settings),
});

export const sumOfFaces = (faces: readonly number[]): number => faces.reduce((sum, face) => sum + face, 0);
