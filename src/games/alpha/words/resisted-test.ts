import { shrugsOff } from "#alpha/character/rules/training.ts";
import { RESIST_RESULT } from "#engine/powers/each.ts";
import { contextAlone } from "#engine/powers/held.ts";
import { modified, modifiersOf } from "#engine/powers/modifiers.ts";
import { isSpellContext } from "#engine/powers/price.ts";
import type { Word } from "#engine/powers/rule.ts";
import { plainAmount } from "#engine/powers/stored.ts";
import { optionsIn, type Vocabulary, type Resistance, type Resist } from "#engine/powers/vocabulary.ts";
import { present, type Asking } from "#engine/procedure.ts";
import { total, type Term } from "#engine/terms.ts";
import type { Json } from "#engine/system.ts";
import { asAlpha, type AlphaCharacter } from "#alpha/character/rules/character.ts";
import type { Characteristic } from "#alpha/rules/characteristics.ts";
import { characteristicChoice, THREATS } from "#alpha/rules/parameters.ts";
import { rollSetup, setUpTest } from "#alpha/test/rules/one-test.ts";
import { highestSuccess } from "#alpha/rules/test-table.ts";

/** Magia Irresistível goes no further. */
const HARDEST = -3;

interface Against {
  terms: Term[];
  threat: string;
  schools?: string[];
}

function* rollFor(
  vocabulary: Vocabulary,
  self: AlphaCharacter,
  word: Word,
  facts: Record<string, Json>,
  more: Term[],
): Asking<Resistance> {
  const characteristic = (word.characteristic ?? "H") as Characteristic;
  const context = contextAlone(self, "testing", { facts: { characteristic, ...facts } });
  const difficulty = { value: plainAmount(word.modifier).flat };
  const { die, success, terms, sure, worse } = yield* rollSetup(setUpTest(vocabulary, context, [difficulty, ...more]));
  if (sure) return { resisted: true, dice: [], says: { key: "Alpha.Spend.Sure" } };
  const most = highestSuccess({ value: total(terms) });
  return {
    resisted: success,
    dice: worse ? [die, worse] : [die],
    says: { key: "Rule.Says.luck", slots: { die, most } },
  };
}

export const RESISTANCE_TEST = {
  part: "resisted",
  type: "test",
  text: "Alpha.Rule.resisted.test",
  parameters: {
    characteristic: characteristicChoice("R"),
    modifier: { kind: "amount", initial: "0" },
    threat: { kind: "choice", initial: "power", options: optionsIn(THREATS, "Alpha.Threat") },
    result: RESIST_RESULT,
  },
  against({ threat }, context) {
    const { vocabulary } = context;
    const spell = isSpellContext(vocabulary, context);
    const value = spell
      ? Math.max(HARDEST, modified(0, modifiersOf(vocabulary, { ...context, moment: "always" }, "resistance")))
      : 0;
    const schools = vocabulary.grammar.schoolsOf?.(context);
    const own = { terms: value ? [{ value }] : [], threat: spell && threat === "power" ? "spell" : String(threat) };
    return schools ? { ...own, schools } : own;
  },
  *test(word, against, _snapshot, target, _user, vocabulary) {
    // The cast: `against` above made it.
    const { terms = [], threat = String(word.threat), schools = null } = (against ?? {}) as Partial<Against>;
    if (shrugsOff(vocabulary, target, threat))
      return { resisted: true, dice: [], says: { key: "Alpha.Rule.Shrugged" } };
    return yield* rollFor(vocabulary, asAlpha(target), word, { threat, schools }, terms);
  },
} satisfies Resist;

export default [
  RESISTANCE_TEST,
  {
    part: "resisted",
    type: "skill",
    text: "Alpha.Rule.resisted.skill",
    parameters: { skill: { kind: "text", initial: "" }, modifier: { kind: "amount", initial: "+1" } },
    *test(word, _against, snapshot, _target, user, vocabulary) {
      const own = yield* rollFor(
        vocabulary,
        asAlpha(present(snapshot, user)),
        word,
        { situation: "skill", skill: String(word.skill) },
        [],
      );
      return { ...own, resisted: !own.resisted, verdict: own.resisted ? "Verdict.success" : "Verdict.failure" };
    },
  },
] satisfies Resist[];
