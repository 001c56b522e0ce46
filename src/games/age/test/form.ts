/** What is chosen for a test at the table. Every action that holds a test takes its choices and its aftermath from here. */
import type { Context, Picks } from "#engine/powers/vocabulary.ts";
import { planned } from "#host/executor/store.ts";
import { write } from "#host/foundry/documents.ts";
import type { Mode } from "#host/foundry/visibility.ts";
import { announce, type Attempt } from "#host/hooks.ts";
import { t } from "#host/text.ts";
import { isNarrator } from "#host/viewer.ts";
import { flagChoice, modeChoice, numberChoice, withheld, type Choice, type ChoiceList } from "#ui/actions/choices.ts";
import type { ActionForm, Preview } from "#ui/actions/form.ts";
import { chipsField, selectField } from "#ui/forms/field.ts";
import { readMode } from "#ui/rolls/arguments.ts";
import { payForTest } from "#features/powers/paid-card.ts";
import { picksChoice } from "#features/powers/picks.ts";
import type { AgeSnapshot } from "#age/character/rules/character.ts";
import { ageData } from "#age/data/actor.ts";
import { findFocus, focusesOf } from "#age/data/focus.ts";
import { ageCharacter, ageSnapshot } from "#age/data/snapshot.ts";
import { attributeName } from "#age/data/terms.ts";
import { ATTRIBUTES, type Attribute } from "#age/rules/attributes.ts";
import { VOCABULARY } from "#age/vocabulary.ts";
import { MODIFIER_RANGE, readAttribute, readTarget } from "./arguments.ts";
import { focusField, linkDifficulty, targetFields } from "./fields.ts";
import { TEST, type TestChoices, type TestRecord, type TestSetup } from "./rules/roll-test.ts";
import { testContext } from "./rules/test-terms.ts";
import { isSecret, testPreview } from "./view.ts";

declare module "#host/hooks.ts" {
  interface FacanhaHooks {
    "age.preTest": Attempt;
    "age.test": { actor: Actor; record: TestRecord };
  }
}

/** What the dialog lets a user choose, and what the `pre…` hooks may change. */
export interface TestChosen {
  attribute: Attribute;
  /** A focus's reference, item id or role. */
  focus: string;
  target: number | null;
  picks: Picks;
  modifier: number;
  helpers: number;
  mode: Mode;
  hidden: boolean;
}

/** A test as something asks for it. Its values are the choices' defaults. */
export interface AskedTest extends TestChoices {
  /** The dialog's title; "Teste" unless given. */
  title?: string;
  mode?: Mode;
  /** Choices that the dialog does not offer. */
  fixed?: readonly (keyof TestChosen)[];
  /** Replaces the test's own odds. */
  preview?(setup: TestSetup): Preview;
}

const attributeChoice = (actor: Actor, initial: Attribute): Choice<Attribute> => ({
  check: (given) => readAttribute(given ?? initial),
  control(name, value) {
    const { attributes } = ageData(actor);
    const options = ATTRIBUTES.map((one) => ({ value: one, label: `${attributeName(one)} ${attributes[one].value}` }));
    return { fields: [selectField(name, "Age.Test.Attribute", value, options)], read: (values) => values.text(name) };
  },
});

const focusChoice = (actor: Actor, initial = ""): Choice<string> => ({
  check: (given) => String(given ?? initial),
  control(name, value) {
    const options = focusesOf(actor).map((focus) => ({ value: focus.reference, label: focus.parent.name }));
    const field = focusField(findFocus(actor, value)?.reference ?? "", options);
    return { fields: [field], read: (values) => values.text(name) };
  },
});

/** A hidden NA has no field at all. A spell has an NA of its own, which the narrator may change but need not pick. */
const targetChoice = ({ target = null, kind }: AskedTest): Choice<number | null, TestChosen> => ({
  check: (given = target) => (given === null ? null : readTarget(given)),
  control(name, value, chosen) {
    if (isSecret(chosen)) return undefined;
    const fields = targetFields(value).filter((field) => kind !== "casting" || field.name === name);
    return { fields, read: (values) => values.optional(name), onInput: linkDifficulty };
  },
});

const helpersChoice = (initial = 0): Choice<number> => ({
  check: numberChoice("Age.Term.help", initial, [0, 99]).check,
  control(name, value) {
    const options = ([0, 1, 2] as const).map((count) => ({ value: `${count}`, label: t(`Age.Test.Helpers.${count}`) }));
    const field = chipsField(name, "Age.Term.help", String(Math.min(value, 2)), options, { wide: false });
    return { fields: [field], read: (values) => values.text(name) };
  },
});

/** The test's choices as its rules take them. */
export function forTest(asked: AskedTest, chosen: TestChosen): TestChoices {
  const { kind, sharedFocus, mustExceed, noStunts } = asked;
  const { attribute, focus, target, hidden, helpers, modifier, picks } = chosen;
  return { kind, sharedFocus, mustExceed, noStunts, attribute, focus, target, hidden, helpers, modifier, picks };
}

/** The contexts in which rules may be ticked: the test as it starts, and as the dialog's fields may make it. */
export function testContexts(actor: Actor, asked: AskedTest, chosen: TestChosen): Context[] {
  const varies = (name: keyof TestChosen): boolean => !asked.kind && !asked.fixed?.includes(name);
  const attributes = varies("attribute") ? ATTRIBUTES.map((attribute) => ({ attribute })) : [];
  const focuses = varies("focus") ? focusesOf(actor).map(({ reference: focus }) => ({ focus })) : [];
  const [character, choices] = [ageCharacter(actor), forTest(asked, chosen)];
  return [{}, ...attributes, ...focuses].map((one) => testContext(character, { ...choices, ...one }));
}

export function testChoices(actor: Actor, asked: AskedTest): ChoiceList<TestChosen> {
  const { fixed = [] } = asked;
  const picks = picksChoice<TestChosen>(VOCABULARY, ageCharacter(actor), (now) => testContexts(actor, asked, now));
  const modifier = numberChoice("Age.Term.modifier", 0, MODIFIER_RANGE);
  const hides = isNarrator() && !fixed.includes("target");
  const list: ChoiceList<TestChosen> = {
    attribute: attributeChoice(actor, asked.attribute),
    focus: focusChoice(actor, asked.focus),
    target: targetChoice(asked),
    picks: { ...picks, check: (given) => picks.check(given ?? asked.picks) },
    modifier: { ...modifier, check: (given) => modifier.check(given ?? asked.modifier) },
    helpers: helpersChoice(asked.helpers),
    mode: { ...modeChoice({}), check: (given) => readMode(given ?? asked.mode) },
    hidden: flagChoice("Age.Test.Hide", Boolean(asked.hidden), { wide: true, offered: hides }),
  };
  return withheld(list, fixed);
}

/** On the client that rolled a test: fires its hook, and has the actor count it (T4). No undo takes that back. */
export async function noteTest(actor: Actor, record: TestRecord): Promise<void> {
  announce("age.test", { actor, record });
  if (record.stamp && !actor.pack) await write(actor, { "system.testsRolled": record.stamp.serial }, planned());
}

type TestForm = ActionForm<TestChosen, TestChoices, TestSetup, TestRecord, AgeSnapshot>;

/** The form of a test. An action that holds one spreads this, and passes its own record on to `afterRoll`. */
export const testForm = (actor: Actor, asked: AskedTest): TestForm & Required<Pick<TestForm, "afterRoll">> => ({
  rules: TEST,
  actor: ageData(actor).parent,
  hook: "age.preTest",
  title: asked.title ?? t("Age.Test.Title"),
  button: t("Dialog.Roll"),
  choices: () => testChoices(actor, asked),
  forRules: (chosen) => [ageSnapshot(actor), forTest(asked, chosen)],
  preview: (setup) => asked.preview?.(setup) ?? testPreview(setup),
  async afterRoll(record, chosen) {
    await payForTest(actor, testContext(ageCharacter(actor), forTest(asked, chosen)), chosen.mode);
    await noteTest(actor, record);
  },
});
