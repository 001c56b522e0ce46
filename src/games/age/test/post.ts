import { postCard } from "#ui/cards/send.ts";
import { attempt } from "#host/notices.ts";
import { testCard } from "./card.ts";
import { ageData } from "#age/data/actor.ts";
import { readChoices, readFocus } from "./arguments.ts";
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

/** Checks what a macro passed, which may be anything. */
const checked = (actor: Actor, options: Partial<TestOptions>): TestOptions => ({
  ...readChoices(options),
  focus: readFocus(actor, options.focus),
  picks: options.picks,
  configure: options.configure,
  event: options.event,
  mustExceed: Boolean(options.mustExceed),
  noStunts: Boolean(options.noStunts),
  title: options.title ? String(options.title) : undefined,
});

/** `game.facanha.age.rollTest`. Resolves to the message, or to null if cancelled or refused with a notice. */
export const rollTest = (actor: Actor, options: Partial<TestOptions> = {}): Promise<ChatMessage | null> =>
  attempt(() => postTest(ageData(actor).parent, checked(actor, options ?? {})));
