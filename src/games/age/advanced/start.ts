import { askPlan } from "./dialog.ts";
import { cardOf } from "#host/cards/card.ts";
import { postCard, send } from "#ui/cards/send.ts";
import { targetedTokens } from "#host/foundry/scene.ts";
import { audienceWith, currentMode } from "#host/foundry/visibility.ts";
import { Refusal, attempt } from "#host/notices.ts";
import { knownActors, party } from "#ui/party.ts";
import { advancedCard } from "./card.ts";
import { ageData } from "#age/data/actor.ts";
import { ruleSettings } from "#age/data/settings.ts";
import { rollAttempt } from "./attempt.ts";
import { membersOf } from "./plan.ts";
import { planFrom, optionsFrom, type AdvancedOptions } from "./set-up.ts";
import type { AdvancedCard } from "./state.ts";
import type { RollOptions } from "#age/test/arguments.ts";

/** Sets an advanced test up and posts its card. A player's is for one character of their own. Null if cancelled. */
export async function startAdvanced(given: AdvancedOptions): Promise<ChatMessage | null> {
  const { isGM, character } = game.user;
  const named = [given.participants ?? (isGM ? party("age") : (character ?? []))].flat();
  const participants = [...new Set(named.map((actor) => ageData(actor).parent))];
  if (!isGM && (participants.length !== 1 || !participants[0]?.isOwner || given.social))
    throw new Refusal("Age.Advanced.SoloOnly");
  const options = { ...given, participants };
  const plan = given.configure === false ? planFrom(options) : await askPlan(options);
  if (!plan) return null;
  const members = membersOf(plan);
  // Whoever is to roll must be able to read the card. Each attempt has a visibility of its own.
  const card = await postCard(advancedCard, {
    actor: members.length === 1 ? members[0] : null,
    mode: audienceWith(currentMode(), members),
    state: { plan, rulings: ruleSettings(), attemptsById: {}, stopped: false },
  });
  return card.message;
}

/** Opens the set-up again, on a test that is under way. */
export async function adjustPlan(card: AdvancedCard): Promise<void> {
  const plan = await askPlan(optionsFrom(card.state.plan), "Age.Advanced.Apply");
  if (plan) await send(card, "adjust", { plan });
}

/** A10: opens the set-up on the targeted token, or else on the first NPC. */
export function startSocial(): Promise<ChatMessage | null> {
  const known = knownActors("age");
  const heroes = party("age");
  const targeted = targetedTokens().map(({ actor }) => actor);
  const social = known.find((actor) => targeted.includes(actor)) ?? known.find((actor) => !heroes.includes(actor));
  if (!social) throw new Refusal("Age.Advanced.NoTarget");
  return startAdvanced({ social, participants: heroes.filter((hero) => hero !== social) });
}

/** `game.facanha.age.advancedTest`. Resolves to the message, or to null if cancelled or refused with a notice. */
export const advancedTest = (options?: AdvancedOptions): Promise<ChatMessage | null> =>
  attempt(() => startAdvanced(options ?? {}));

/** `game.facanha.age.advancedAttempt`: one attempt on the card that a message holds. */
export const advancedAttempt = (
  actor: Actor,
  message: ChatMessage,
  options?: RollOptions,
): Promise<ChatMessage | null> =>
  attempt(async () => {
    const card = cardOf(message, advancedCard);
    if (!card) throw new Refusal("Age.Advanced.NotAdvanced");
    return (await rollAttempt(card, ageData(actor).parent, options ?? {})) ? message : null;
  });
