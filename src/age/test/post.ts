import { postCard } from "../../core/cards/send.ts";
import { readNumber } from "../../core/forms/values.ts";
import { attempt } from "../../core/notices.ts";
import { t } from "../../core/text.ts";
import { testCard } from "./card.ts";
import { ageData } from "../data/actor.ts";
import { readAttribute, readFocus, readRollOptions, readTarget } from "./arguments.ts";
import { performTest, type TestOptions } from "./roll.ts";

/** A plain test, posted as its own card. Null if the user cancels. */
export async function postTest(actor: Actor, options: TestOptions): Promise<ChatMessage | null> {
  const rolled = await performTest(actor, options);
  if (!rolled) return null;
  const { record, roll, mode } = rolled;
  return (await postCard(testCard, { actor, mode, rolls: [roll], state: { record, title: options.title ?? "" } }))
    .message;
}

/** Checks what a macro passed, which may be anything. */
function checked(actor: Actor, options: Partial<TestOptions>): TestOptions {
  const { target = null, helpers = 0 } = options;
  return {
    ...readRollOptions(options),
    attribute: readAttribute(options.attribute),
    focus: readFocus(actor, options.focus),
    target: target === null ? null : readTarget(target),
    helpers: readNumber(helpers, t("Age.Term.help"), 0, 99),
    hidden: Boolean(options.hidden),
    mustExceed: Boolean(options.mustExceed),
    noStunts: Boolean(options.noStunts),
    title: options.title ? String(options.title) : undefined,
  };
}

/** `game.facanha.age.rollTest`. Resolves to the message, or to null if cancelled or refused with a notice. */
export const rollTest = (actor: Actor, options: Partial<TestOptions> = {}): Promise<ChatMessage | null> =>
  attempt(() => postTest(ageData(actor).parent, checked(actor, options ?? {})));
