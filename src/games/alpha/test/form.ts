/** What is chosen for a test, and what its dialog shows. An action that holds a test starts from this form. */
import { offersAt } from "#engine/powers/offers.ts";
import { payingContext } from "#engine/powers/price.ts";
import type { Context, Picks } from "#engine/powers/vocabulary.ts";
import type { Term } from "#engine/terms.ts";
import type { Mode } from "#host/foundry/visibility.ts";
import { announce, type Attempt } from "#host/hooks.ts";
import { termRows } from "#host/terms.ts";
import { t } from "#host/text.ts";
import { isNarrator } from "#host/viewer.ts";
import {
  fixedChoice,
  flagChoice,
  modeChoice,
  numberChoice,
  optionChoice,
  withheld,
  type Choice,
  type ChoiceList,
} from "#ui/actions/choices.ts";
import type { ActionForm, Preview } from "#ui/actions/form.ts";
import { chanceRow } from "#ui/rolls/views.ts";
import { payForTest } from "#features/powers/paid-card.ts";
import { picksChoice } from "#features/powers/picks.ts";
import { ownActor } from "#alpha/character/own.ts";
import type { AlphaSnapshot } from "#alpha/character/rules/character.ts";
import { alphaData } from "#alpha/data/actor.ts";
import { alphaCharacter, alphaSnapshot } from "#alpha/data/snapshot.ts";
import { skillNames } from "#alpha/data/trait.ts";
import { CHARACTERISTICS } from "#alpha/rules/characteristics.ts";
import { MOST_TEST_PE } from "#alpha/character/rules/pe.ts";
import { payPe } from "#alpha/turns/pe-card.ts";
import { VOCABULARY } from "#alpha/vocabulary.ts";
import { askedChoices } from "./fields.ts";
import type { TestRecord, TestSetup } from "./rules/one-test.ts";
import { TEST } from "./rules/roll-test.ts";
import { SITUATIONS, testContext, type TestChoices, type TestOrder } from "./rules/test-order.ts";
import { isSecret, luckNote, targetOf } from "./view.ts";

declare module "#host/hooks.ts" {
  interface FacanhaHooks {
    "alpha.preTest": Attempt;
    "alpha.test": { actor: Actor; record: TestRecord };
  }
}

export interface Chosen extends TestChoices {
  picks: Picks;
  pe: number;
  mode: Mode;
}

export interface TestLook {
  /** The dialog's title; "Teste" unless given. */
  title?: string;
  /** What an action or a request adds to the characteristic. With them, the dialog offers no other test. */
  terms?: readonly Term[];
  /** Choices that neither the dialog nor a hook may change. */
  fixed?: Partial<Chosen>;
}

/** For a test that an action holds, which everyone sees. */
export const IN_THE_OPEN = { hidden: false, mode: "public" } as const;

/** Where rules may be ticked: in each test that the dialog can lead to and, if one of them takes PM, in paying. */
function contextsFor(actor: Actor, chosen: Chosen, settled: boolean): Context[] {
  const skills = ["", ...skillNames(actor)].map((skill) => ({ situation: "skill" as const, skill }));
  const others = settled
    ? skills.filter(({ situation }) => situation === chosen.situation)
    : [
        ...CHARACTERISTICS.map((characteristic) => ({ situation: "" as const, characteristic })),
        ...SITUATIONS.map((situation) => ({ situation })),
        ...skills,
      ];
  const character = alphaCharacter(actor);
  const contexts = [{}, ...others].map((one) => testContext(character, { ...chosen, ...one }));
  const paid = contexts.find((one) => offersAt(VOCABULARY, one).offers.some(({ range }) => range[1] > 0));
  return paid ? [...contexts, payingContext(paid)] : contexts;
}

/** Of a hidden difficulty a player gets no hint: what they type is added to it. */
function modifierChoice(secret: boolean): Choice<number> {
  const plain = numberChoice("Alpha.Term.modifier", 0, [-99, 99]);
  if (!secret) return plain;
  return {
    check: plain.check,
    control(name, unseen, chosen) {
      const own = plain.control?.(name, 0, chosen);
      return own && { ...own, read: (values) => values.number(name) + unseen };
    },
  };
}

/** C8: offered to whoever has any. */
function peChoice(held: number): Choice<number> {
  const options = ([0, 1, 2] as const)
    .slice(0, held + 1)
    .map((pe) => ({ value: String(pe), label: t(`Alpha.Spend.Offer.pe${pe}`) }));
  const look = { kind: "chips", offered: held > 0, hint: t("Alpha.Spend.TestHint", { left: held }) } as const;
  const { control } = optionChoice<string>("Alpha.Spend.Label", "0", options, look);
  const { check } = numberChoice("Alpha.Spend.Label", 0, [0, MOST_TEST_PE]);
  return {
    check: (given) => check(typeof given === "boolean" ? Number(given) : given),
    control: (name, value, chosen) => control?.(name, String(Math.min(value, held)), chosen),
  };
}

function skillChoice(actor: Actor, when: string): Choice<string> {
  const options = ["", ...skillNames(actor)].map((value) => ({ value, label: value || t("Alpha.Test.NoSkill") }));
  return { ...optionChoice<string>("Alpha.Test.Skill", "", options, { when }), check: (given) => String(given ?? "") };
}

function choicesOf(actor: Actor, { terms, fixed = {} }: TestLook, given: Partial<Chosen>): ChoiceList<Chosen> {
  const secret = Boolean(fixed.hidden ?? given.hidden) && !isNarrator();
  const settled = secret || Boolean(terms);
  const list: ChoiceList<Chosen> = {
    ...askedChoices(alphaData(actor)),
    skill: skillChoice(actor, settled ? "" : "situation=skill"),
    picks: picksChoice<Chosen>(VOCABULARY, alphaCharacter(actor), (chosen) => contextsFor(actor, chosen, settled)),
    modifier: modifierChoice(secret),
    pe: peChoice(alphaData(actor).pe),
    mode: modeChoice(),
    hidden: flagChoice("Alpha.Test.Hide", false, { rare: true, wide: true, offered: isNarrator() }),
  };
  const closed: (keyof Chosen)[] = settled ? ["situation", "characteristic", "difficulty", "degree"] : [];
  if (settled && given.situation !== "skill") closed.push("skill");
  const kept = Object.entries(fixed).map(([name, value]) => [name, fixedChoice(value)] as const);
  return { ...withheld(list, closed), ...Object.fromEntries(kept) };
}

/** The target, its terms and the chance. A hidden difficulty gives none of them. */
export function previewTest(setup: TestSetup, chance: () => number): Preview {
  if (isSecret(setup)) return { notes: [t("Odds.Hidden")] };
  const odds = [chanceRow(t("Odds.Success"), chance())];
  const notes = [luckNote(setup)];
  if (setup.automatic) return { odds, notes: setup.sure ? notes : [t("Alpha.Test.Automatic")] };
  return { formula: `1d ≤ ${targetOf(setup)}`, terms: termRows(setup.terms), odds, notes };
}

export type TestForm = ActionForm<Chosen, TestOrder, TestSetup, TestRecord, AlphaSnapshot>;

/** Pays for what was picked for a test that has been rolled, and tells the hook. */
export async function afterTest(actor: Actor, record: TestRecord, chosen: Chosen): Promise<void> {
  await payForTest(actor, testContext(alphaCharacter(actor), chosen), chosen.mode);
  await payPe(actor, record.pe, chosen.mode);
  announce("alpha.test", { actor, record });
}

export const testForm = (actor: Actor, look: TestLook = {}): TestForm => ({
  rules: TEST,
  actor: ownActor(actor),
  hook: "alpha.preTest",
  title: look.title ?? t("Alpha.Test.Title"),
  button: t("Dialog.Roll"),
  choices: (given) => choicesOf(actor, look, given),
  forRules: ({ mode: _mode, ...chosen }) => [alphaSnapshot(actor), { ...chosen, terms: look.terms }],
  preview: (setup, odds) => previewTest(setup, () => odds().chance),
  afterRoll: (record, chosen) => afterTest(actor, record, chosen),
});
