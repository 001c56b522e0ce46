/** The one path by which every 3D&T test is rolled: gather modifiers, ask, roll, judge. */
import { overrule, wantsDialog } from "../../core/forms/ask.ts";
import type { Field } from "../../core/forms/field.ts";
import type { Values } from "../../core/forms/values.ts";
import { announce } from "../../core/hooks.ts";
import { currentMode, type Mode } from "../../core/foundry/visibility.ts";
import type { Term } from "../../core/engine/terms.ts";
import { alphaData } from "../data/actor.ts";
import { judge, type Situation, type TestRecord, type TestSetup } from "./record.ts";
import { UnderRoll } from "./under-roll.ts";
import type { Characteristic } from "../rules/characteristics.ts";
import { preset, skillTest, type SkillDifficulty } from "../rules/tests.ts";
import type { Traits } from "../rules/traits.ts";
import { ownData } from "../character/fighter.ts";

/** What the dialog lets a user choose. */
export interface Choices {
  situation: Situation;
  /** Counts in a plain test; a preset or a skill brings its own. */
  characteristic: Characteristic;
  /** A preset's modifier, where it has a range; null for the usual one. */
  degree: number | null;
  /** The name of the skill or specialisation that applies; "" if untrained. */
  skill: string;
  difficulty: SkillDifficulty;
  modifier: number;
  hidden: boolean;
  mode: Mode;
}

export interface TestOptions extends Partial<Choices> {
  /** The dialog's title; the test's name unless given. */
  title?: string;
  /** What an action adds to the characteristic. A test that has them offers no other situation or characteristic. */
  terms?: Term[];
  /** Choices that the dialog does not offer. */
  fixed?: (keyof Choices)[];
  /** Whether to open the dialog. Unless given, the click's Shift key and the user's setting decide. */
  configure?: boolean;
  event?: Event;
  /** An action's own part of the dialog. `read` runs at each change and may refuse; it may give a new preview. */
  own?: { fields: Field[]; read(values: Values): void; preview?(setup: TestSetup): Promise<string> };
}

export interface Prepared {
  setup: TestSetup;
  mode: Mode;
  /** T4: too hard for the untrained. */
  forbidden: boolean;
}

export interface Rolled {
  record: TestRecord;
  roll: UnderRoll;
}

type Demand = { characteristic: Characteristic; term?: Term; kind?: string };

/** What a situation calls for. A forbidden test that the narrator allows is rolled as an average one. */
export function demandOf(
  choices: Pick<Choices, "situation" | "characteristic" | "degree" | "skill" | "difficulty">,
  profile?: Traits,
): Demand {
  const { situation, degree, skill, difficulty } = choices;
  if (!situation) return { characteristic: choices.characteristic };
  if (situation !== "skill") {
    const { characteristic, modifier } = preset(situation, profile);
    return { characteristic, term: { key: `Alpha.Situation.${situation}`, value: degree ?? modifier } };
  }
  const test = skillTest({ trained: Boolean(skill), difficulty });
  const rolled = test.kind === "forbidden" ? skillTest({ difficulty: "average" }) : test;
  const key = `Alpha.Test.${skill ? "Trained" : "Untrained"}.${difficulty}`;
  return { characteristic: "H", kind: test.kind, term: { key, value: rolled.kind === "roll" ? rolled.modifier : 0 } };
}

/** Everything that bears on a test, from the actor and from what was chosen. */
export function gather(actor: Actor, options: TestOptions, choices: Choices): Prepared {
  const data = alphaData(actor);
  const { situation, modifier, hidden, mode } = choices;
  const { characteristic, term, kind } = demandOf(choices, data.profile);
  const others = [
    ...(term ? [term] : []),
    ...(options.terms ?? []),
    ...data.bonusTerms("tests"),
    { key: "Alpha.Term.modifier", value: modifier },
  ];
  const first = { key: `Alpha.Characteristic.${characteristic}`, value: data.stats[characteristic] };
  const terms = [first, ...others.filter(({ value }) => value)];
  const skill = situation === "skill" ? choices.skill : "";
  const setup = { actor: actor.uuid, characteristic, situation, skill, terms, hidden, automatic: kind === "automatic" };
  return { setup, mode, forbidden: kind === "forbidden" };
}

/** Readies a test, asking if the dialog is wanted. Null if the user cancels. */
async function prepareTest(actor: Actor, options: TestOptions): Promise<Prepared | null> {
  ownData(actor);
  const { situation = "", characteristic = "H", degree = null, skill = "", difficulty = "average" } = options;
  const { modifier = 0, hidden = false, mode = currentMode() } = options;
  const choices = { situation, characteristic, degree, skill, difficulty, modifier, hidden, mode };
  const prepared =
    (options.configure ?? wantsDialog(options.event))
      ? await (await import("./dialog.ts")).askTest(actor, options, choices)
      : gather(actor, options, choices);
  return prepared?.forbidden && !(await overrule("Alpha.Test.Forbidden")) ? null : prepared;
}

/** Rolls a readied test with Foundry's dice. It posts nothing. */
async function rollPrepared(actor: Actor, { setup, mode }: Pick<Prepared, "setup" | "mode">): Promise<Rolled> {
  const roll = UnderRoll.oneDie();
  await roll.evaluate({ allowInteractive: mode !== "blind" && !setup.automatic });
  const record = judge(setup, roll.face);
  announce("alpha.test", { actor, record });
  return { record, roll };
}

/** Both stages. Null if the user cancels. */
export async function performTest(actor: Actor, options: TestOptions): Promise<(Prepared & Rolled) | null> {
  const prepared = await prepareTest(actor, options);
  return prepared && { ...prepared, ...(await rollPrepared(actor, prepared)) };
}
