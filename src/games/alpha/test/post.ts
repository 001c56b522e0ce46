import { postCard } from "#ui/cards/send.ts";
import { attempt } from "#host/notices.ts";
import { readMode } from "#ui/rolls/arguments.ts";
import { testCard } from "./card.ts";
import { alphaData } from "#alpha/data/actor.ts";
import { trainingIn } from "#alpha/data/trait.ts";
import { readQuestion, type MacroQuestion } from "./question.ts";
import { performTest, type TestOptions } from "./roll.ts";

/** A test posted as its own card. Null if the user cancels. */
export async function postTest(actor: Actor, options: TestOptions): Promise<ChatMessage | null> {
  const rolled = await performTest(actor, options);
  if (!rolled) return null;
  const { record, roll, mode } = rolled;
  const state = { record, title: options.title ?? "" };
  return (await postCard(testCard, { actor, mode, rolls: record.automatic ? [] : [roll], state })).message;
}

type MacroOptions = MacroQuestion & Pick<TestOptions, "picks" | "title" | "mode" | "configure" | "event">;

/** Checks what a macro passed, which may be anything. A skill that the actor lacks is rolled untrained. */
function checked(actor: Actor, options: MacroOptions): TestOptions {
  const { mode, title, configure, event, picks } = options;
  const question = readQuestion(options);
  const skill = trainingIn(actor, question.skill);
  const name = title ?? (skill ? "" : question.skill);
  return { ...question, skill, configure, event, picks, title: String(name) || undefined, mode: readMode(mode) };
}

/** `game.facanha.alpha.rollTest`. Resolves to the message, or to null if cancelled or refused with a notice. */
export const rollTest = (actor: Actor, options?: MacroOptions): Promise<ChatMessage | null> =>
  attempt(() => postTest(alphaData(actor).parent, checked(actor, options ?? {})));
