import { RESIST_RESULT } from "#engine/powers/each.ts";
import { plainAmount } from "#engine/powers/stored.ts";
import type { Resist } from "#engine/powers/vocabulary.ts";
import { roll } from "#engine/procedure.ts";
import { total } from "#engine/terms.ts";
import type { Attribute } from "#age/rules/attributes.ts";
import { asAge, type AgeSnapshot } from "#age/character/rules/character.ts";
import { attributeChoice } from "#age/rules/parameters.ts";
import { gatherTest, judgeTest, sumOfFaces } from "#age/test/rules/test-terms.ts";
import type { TestRecord } from "#age/test/rules/roll-test.ts";

/** M4: a test with no stunts, against a number that the rule names. */
export default {
  part: "resisted",
  type: "test",
  text: "Age.Rule.resisted.test",
  parameters: {
    attribute: attributeChoice("constitution"),
    target: { kind: "amount", initial: "Poder" },
    result: RESIST_RESULT,
  },
  *test(word, _against, { settings }, character, _user, vocabulary) {
    const target = plainAmount(word.target).flat;
    const setup = gatherTest(vocabulary, asAge(character), {
      attribute: word.attribute as Attribute,
      target,
      noStunts: true,
    });
    // The casts: three dice are asked for, and a vocabulary meets only its own game's settings.
    const outcomeOf = (faces: readonly number[]): TestRecord["outcome"] =>
      judgeTest(setup, faces as TestRecord["dice"], settings as AgeSnapshot["settings"]).outcome;
    const bySum: boolean[] = [];
    const alike = (faces: readonly number[]): boolean =>
      (bySum[sumOfFaces(faces)] ??= outcomeOf(faces).success === true);
    const dice = yield* roll(character.id, "test", 3, { modifier: total(setup.terms), alike });
    const outcome = outcomeOf(dice);
    return {
      resisted: outcome.success === true,
      dice,
      says: { key: "Age.Rule.Says", slots: { total: outcome.total, target } },
    };
  },
} satisfies Resist;
