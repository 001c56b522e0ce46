import { postCard } from "../../core/cards/send.ts";
import { readNumber } from "../../core/forms/values.ts";
import { MODES } from "../../core/foundry/visibility.ts";
import { Refusal, attempt } from "../../core/notices.ts";
import { t } from "../../core/text.ts";
import { testCard } from "../cards/test.ts";
import { ageData } from "../data/actor.ts";
import { findFocus, focusesOf } from "../data/focus.ts";
import { ATTRIBUTES, isAttribute } from "../rules/attributes.ts";
import { TARGET_RANGE } from "./test-fields.ts";
import { performTest, type TestOptions } from "./test.ts";

/** A plain test, posted as its own card. Null if the user cancels. */
export async function postTest(actor: Actor, options: TestOptions): Promise<ChatMessage | null> {
  const rolled = await performTest(actor, options);
  if (!rolled) return null;
  const { record, roll, mode } = rolled;
  return (await postCard(testCard, { actor, mode, rolls: [roll], state: { record, title: options.title ?? "" } }))
    .message;
}

/** Checks what a macro passed, which may be anything. A macro may name a focus as the sheet shows it. */
function checked(actor: Actor, options: Partial<TestOptions>): TestOptions {
  const { attribute, target = null, modifier = 0, helpers = 0, mode } = options;
  if (!isAttribute(attribute))
    throw new Refusal("Age.Test.UnknownAttribute", { name: String(attribute), names: ATTRIBUTES.join(", ") });
  if (mode !== undefined && !MODES.includes(mode))
    throw new Refusal("Mode.Unknown", { name: String(mode), names: MODES.join(", ") });
  const focus =
    options.focus &&
    (findFocus(actor, options.focus) ?? focusesOf(actor).find(({ parent }) => parent.name === options.focus));
  if (options.focus && !focus) throw new Refusal("Age.Test.UnknownFocus", { name: String(options.focus) });
  return {
    ...options,
    attribute,
    focus: focus ? focus.reference : "",
    target: target === null ? null : readNumber(target, t("Age.Test.Target"), ...TARGET_RANGE),
    modifier: readNumber(modifier, t("Age.Term.modifier"), -99, 99),
    helpers: readNumber(helpers, t("Age.Term.help"), 0, 99),
  };
}

/** `game.facanha.age.rollTest`. Resolves to the message, or to null if cancelled or refused with a notice. */
export const rollTest = (actor: Actor, options: Partial<TestOptions> = {}): Promise<ChatMessage | null> =>
  attempt(() => postTest(ageData(actor).parent, checked(actor, options ?? {})));
