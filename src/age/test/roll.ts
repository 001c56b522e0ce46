/** The one path by which every AGE test is rolled: gather modifiers, ask, roll, judge. */
import { itemsOf } from "../../core/data/item.ts";
import { wantsDialog } from "../../core/forms/ask.ts";
import type { Field } from "../../core/forms/field.ts";
import type { Values } from "../../core/forms/values.ts";
import { announce } from "../../core/hooks.ts";
import { currentMode, type Mode } from "../../core/foundry/visibility.ts";
import { Refusal } from "../../core/notices.ts";
import { total, type Term } from "../../core/engine/terms.ts";
import { lapseStunts } from "../stunts/picker.ts";
import { ageData } from "../data/actor.ts";
import { findFocus } from "../data/focus.ts";
import { WoundModel } from "../data/harm.ts";
import { judge, type TestRecord, type TestSetup } from "./record.ts";
import { StuntRoll } from "./stunt-roll.ts";
import type { Attribute } from "../rules/attributes.ts";
import { testTerms } from "../rules/modifiers.ts";
import { termsOf } from "../rules/terms.ts";
import { labelled } from "../terms.ts";

/** What the dialog lets a user choose. */
export interface Choices {
  attribute: Attribute;
  /** A focus's reference, item id or role. */
  focus: string;
  target: number | null;
  hidden: boolean;
  helpers: number;
  modifier: number;
  mode: Mode;
}

/** X is what an action's own fields in the dialog come to. */
export interface TestOptions<X = undefined> extends Partial<Choices> {
  attribute: Attribute;
  /** The dialog's title; the test's name unless given. */
  title?: string;
  /** Choices that the dialog does not offer. */
  fixed?: (keyof Choices)[];
  /** Brings that bonus of the actor's, and wounds of that scope. */
  kind?: "attack" | "casting" | "initiative";
  /** The name of a focus that counts though the actor lacks it (A9). */
  sharedFocus?: string;
  mustExceed?: boolean;
  noStunts?: boolean;
  /** Whether to open the dialog. Unless given, the click's Shift key and the user's setting decide. */
  configure?: boolean;
  event?: Event;
  /** An action's own part of the dialog. */
  own?: {
    fields: Field[];
    /** What counts when the dialog is skipped. */
    initial: X;
    read(values: Values): X;
    /** Lets one field set others. */
    onInput?(name: string, values: Values): void;
    /** Changes the setup: more terms, another NA. */
    adjust?(setup: TestSetup, own: X): TestSetup;
    /** Replaces the summary of the odds. */
    preview?(setup: TestSetup, own: X): Promise<string>;
  };
}

export interface Prepared<X = undefined> {
  setup: TestSetup;
  mode: Mode;
  own: X;
}

export interface Rolled {
  record: TestRecord;
  roll: StuntRoll;
}

/** Everything that bears on a test, from the actor and from what was chosen. */
export function gather<X>(actor: Actor, options: TestOptions<X>, choices: Choices, own: X): Prepared<X> {
  const data = ageData(actor);
  const { attribute, target, hidden, helpers, modifier, mode } = choices;
  const { kind, mustExceed = false, noStunts = false } = options;
  const focus = findFocus(actor, choices.focus)?.parent.name ?? options.sharedFocus ?? "";
  const terms: Term[] = [
    ...labelled(
      testTerms({
        attribute,
        value: data.attributes[attribute].value,
        focus: Boolean(focus),
        helpers,
        fatigue: data.fatigue,
        load: data.load.state,
        wounds: itemsOf(actor, WoundModel),
        tags: kind && [kind],
      }),
    ),
    ...data.bonusTerms("tests"),
    ...(kind ? data.bonusTerms(kind) : []),
    ...labelled(termsOf({ modifier })),
  ];
  const stuntBonus = total(data.bonusTerms("stuntPoints"));
  const setup = {
    attribute,
    focus,
    terms,
    target,
    hidden: hidden && target !== null,
    mustExceed,
    noStunts,
    stuntBonus,
  };
  return { setup: options.own?.adjust?.(setup, own) ?? setup, mode, own };
}

function choicesOf<X>(options: TestOptions<X>): Choices {
  const { attribute, focus = "", target = null, hidden = false, helpers = 0, modifier = 0 } = options;
  return { attribute, focus, target, hidden, helpers, modifier, mode: options.mode ?? currentMode() };
}

/** A test as it stands with no dialog. */
export const unasked = <X = undefined>(actor: Actor, options: TestOptions<X>): Prepared<X> =>
  gather(actor, options, choicesOf(options), options.own?.initial as X);

/** What that adds to the dice. */
export const bonusOf = <X = undefined>(actor: Actor, options: TestOptions<X>): number =>
  total(unasked(actor, { ...options, mode: "public" }).setup.terms);

/** Readies a test, asking if the dialog is wanted. Null if the user cancels. */
export async function prepareTest<X = undefined>(actor: Actor, options: TestOptions<X>): Promise<Prepared<X> | null> {
  if (!ageData(actor).parent.isOwner) throw new Refusal("Notice.NotYours");
  if (!(options.configure ?? wantsDialog(options.event))) return unasked(actor, options);
  return (await import("./dialog.ts")).askTest(actor, options, choicesOf(options));
}

/** Rolls a readied test with Foundry's dice. It posts nothing. */
export async function rollPrepared(actor: Actor, { setup, mode }: Prepared<unknown>): Promise<Rolled> {
  const roll = StuntRoll.withModifier(total(setup.terms));
  await roll.evaluate({ allowInteractive: mode !== "blind" });
  const record = judge({ ...setup, stamp: { actor: actor.uuid, at: Date.now() } }, roll.faces);
  lapseStunts(actor);
  announce("age.test", { actor, record });
  return { record, roll };
}

/** Both stages. Null if the user cancels. */
export async function performTest<X = undefined>(
  actor: Actor,
  options: TestOptions<X>,
): Promise<(Prepared<X> & Rolled) | null> {
  const prepared = await prepareTest(actor, options);
  return prepared && { ...prepared, ...(await rollPrepared(actor, prepared)) };
}
