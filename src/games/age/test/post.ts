import { postCard } from "#ui/cards/send.ts";
import { attempt } from "#host/notices.ts";
import { testCard } from "./card.ts";
import { ageData } from "#age/data/actor.ts";
import { readAttribute, readFocus } from "./arguments.ts";
import type { TestOptions } from "./options.ts";
import { performTest } from "./roll.ts";

/** A plain test, posted as its own card. Null if the user cancels. */
export async function postTest(actor: Actor, options: TestOptions): Promise<ChatMessage | null> {
  const rolled = await performTest(actor, options);
  if (!rolled) return null;
  const { record, roll, mode } = rolled;
  return (await postCard(testCard, { actor, mode, rolls: [roll], state: { record, title: options.title ?? "" } }))
    .message;
}

/** What a macro passed, which may be anything. The form checks each choice. */
function fromMacro(actor: Actor, options: Partial<TestOptions>): TestOptions {
  const { attribute, focus, mustExceed, noStunts, title, target, hidden, helpers, modifier, mode, picks } = options;
  return {
    target,
    hidden,
    helpers,
    modifier,
    mode,
    picks,
    attribute: readAttribute(attribute),
    focus: readFocus(actor, focus),
    mustExceed: Boolean(mustExceed),
    noStunts: Boolean(noStunts),
    title: title ? String(title) : undefined,
    configure: options.configure,
    event: options.event,
  };
}

/** `game.facanha.age.rollTest`. Resolves to the message, or to null if cancelled or refused with a notice. */
export const rollTest = (actor: Actor, options: Partial<TestOptions> = {}): Promise<ChatMessage | null> =>
  attempt(() => postTest(ageData(actor).parent, fromMacro(actor, options ?? {})));
