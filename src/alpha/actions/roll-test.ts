import { postCard } from "../../core/cards/send.ts";
import { readNumber } from "../../core/forms/values.ts";
import { MODES } from "../../core/foundry/visibility.ts";
import { Refusal, attempt } from "../../core/notices.ts";
import { t } from "../../core/text.ts";
import { testCard } from "../cards/test.ts";
import { alphaData } from "../data/actor.ts";
import { skillNames } from "../data/trait.ts";
import { CHARACTERISTICS } from "../rules/characteristics.ts";
import { PRESET_IDS, SKILL_DIFFICULTIES, type PresetId } from "../rules/tests.ts";
import { performTest, type TestOptions } from "./test.ts";

/** A test posted as its own card. Null if the user cancels. */
export async function postTest(actor: Actor, options: TestOptions): Promise<ChatMessage | null> {
  const rolled = await performTest(actor, options);
  if (!rolled) return null;
  const { record, roll, mode } = rolled;
  const state = { record, title: options.title ?? "" };
  return (await postCard(testCard, { actor, mode, rolls: record.automatic ? [] : [roll], state })).message;
}

/** One of a list, or a refusal that names them all. */
export function listed<T extends string>(label: string, value: unknown, list: readonly T[]): T {
  if (list.includes(value as T)) return value as T;
  throw new Refusal("Alpha.Unknown", { label: t(label), name: String(value), names: list.join(", ") });
}

type MacroOptions = Omit<TestOptions, "situation"> & { preset?: PresetId };

/** Checks what a macro passed, which may be anything. A skill that the actor lacks is rolled untrained. */
function checked(actor: Actor, options: MacroOptions): TestOptions {
  const { characteristic, preset, skill, difficulty, modifier = 0, mode, title, hidden, configure, event } = options;
  const shared = {
    configure,
    event,
    hidden: Boolean(hidden),
    title: title === undefined ? undefined : String(title),
    mode: mode === undefined ? mode : listed("Mode.label", mode, MODES),
    modifier: readNumber(modifier, t("Alpha.Term.modifier"), -99, 99),
  };
  if (preset !== undefined) return { ...shared, situation: listed("Alpha.Test.Situation", preset, PRESET_IDS) };
  if (skill === undefined && difficulty === undefined)
    return { ...shared, characteristic: listed("Alpha.Test.Characteristic", characteristic, CHARACTERISTICS) };
  return {
    ...shared,
    situation: "skill",
    skill: skillNames(actor).find((name) => name === skill),
    difficulty: listed("Alpha.Test.Difficulty", difficulty ?? "average", SKILL_DIFFICULTIES),
  };
}

/** `game.facanha.alpha.rollTest`. Resolves to the message, or to null if cancelled or refused with a notice. */
export const rollTest = (actor: Actor, options?: MacroOptions): Promise<ChatMessage | null> =>
  attempt(() => postTest(alphaData(actor).parent, checked(actor, options ?? {})));
