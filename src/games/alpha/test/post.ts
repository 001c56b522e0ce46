import { postCard } from "#ui/cards/send.ts";
import { attempt } from "#host/notices.ts";
import { readMode } from "#ui/rolls/arguments.ts";
import { testCard } from "./card.ts";
import { alphaData } from "#alpha/data/actor.ts";
import { trainingIn } from "#alpha/data/trait.ts";
import { readQuestion, type MacroQuestion } from "./question.ts";
import { performAction, type Prompting } from "#ui/actions/form.ts";
import { testForm, type Chosen } from "./form.ts";

type TestOptions = Partial<Chosen> & Prompting & { title?: string };

/** A test posted as its own card. Null if the user cancels. */
export async function postTest(actor: Actor, { title, ...options }: TestOptions): Promise<ChatMessage | null> {
  const played = await performAction(testForm(actor, { title }), options);
  if (!played) return null;
  const { value: record, chosen } = played;
  const rolls = record.automatic ? [] : played.rolls.map(({ roll }) => roll);
  return (await postCard(testCard, { actor, mode: chosen.mode, rolls, state: { record, title: title ?? "" } })).message;
}

type MacroOptions = MacroQuestion & Pick<TestOptions, "picks" | "pe" | "title" | "mode" | "configure" | "event">;

/** Checks what a macro passed, which may be anything. A skill that the actor lacks is rolled untrained. */
function checked(actor: Actor, options: MacroOptions): TestOptions {
  const { mode, title, configure, event, picks, pe } = options;
  const question = readQuestion(options);
  const skill = trainingIn(actor, question.skill);
  const name = title ?? (skill ? "" : question.skill);
  return { ...question, skill, configure, event, picks, pe, title: String(name) || undefined, mode: readMode(mode) };
}

/** `game.facanha.alpha.rollTest`. Resolves to the message, or to null if cancelled or refused with a notice. */
export const rollTest = (actor: Actor, options?: MacroOptions): Promise<ChatMessage | null> =>
  attempt(() => postTest(alphaData(actor).parent, checked(actor, options ?? {})));
