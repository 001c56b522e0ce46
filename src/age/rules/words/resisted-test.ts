import { RESIST_RESULT } from "../../../core/engine/powers/each.ts";
import { plainAmount } from "../../../core/engine/powers/stored.ts";
import type { Resist } from "../../../core/engine/powers/vocabulary.ts";
import { roll } from "../../../core/engine/procedure.ts";
import { total } from "../../../core/engine/terms.ts";
import type { Attribute } from "../attributes.ts";
import { asAge, type AgeSnapshot } from "../character.ts";
import { attributeChoice } from "../parameters.ts";
import { gatherTest, judgeTest } from "../test-terms.ts";
import type { TestRecord } from "../testing.ts";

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
    const dice = yield* roll(character.id, "test", 3, { modifier: total(setup.terms) });
    // The casts: three dice were asked for, and a vocabulary meets only its own game's settings.
    const { outcome } = judgeTest(setup, dice as TestRecord["dice"], settings as AgeSnapshot["settings"]);
    return {
      resisted: outcome.success === true,
      dice,
      says: { key: "Age.Rule.Says", slots: { total: outcome.total, target } },
    };
  },
} satisfies Resist;
