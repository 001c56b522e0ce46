import { showDice } from "#host/foundry/dice.ts";
import { Refusal } from "#host/notices.ts";
import { t } from "#host/text.ts";
import { send } from "#ui/cards/send.ts";
import { askActor, knownActors } from "#ui/party.ts";
import type { RollOptions } from "#age/test/arguments.ts";
import { rollHeld } from "#age/test/held.ts";
import { membersOf } from "./plan.ts";
import { nextAttempt, type AdvancedCard } from "./state.ts";
import { titleOf } from "./view.ts";

const FIXED = ["attribute", "target", "helpers"] as const;

/** Rolls an actor's attempt and enters it on the card. False if the user cancels. */
export async function rollAttempt(card: AdvancedCard, actor: Actor, options: RollOptions): Promise<boolean> {
  if (card.voided) throw new Refusal("Notice.Voided");
  const { configure, event, modifier, mode: asked, picks } = options;
  const [test, title] = [nextAttempt(card), titleOf(card.state.plan)];
  const fixed = test.called.sharedFocus ? [...FIXED, "focus" as const] : FIXED;
  const rolled = await rollHeld(actor, test, { configure, event, modifier, mode: asked, picks, title, fixed });
  if (!rolled) return false;
  const [{ record, roll, mode }, at] = [rolled, game.time.worldTime];
  await showDice(roll, card.message, mode, actor);
  await send(card, "attempt", { id: foundry.utils.randomID(), actor: actor.uuid, record, mode, at });
  await rolled.afterSending();
  return true;
}

/** The narrator rolls for anyone, whether or not the rules would let them. */
export async function rollForAnyone(card: AdvancedCard): Promise<void> {
  const anyone = [...new Set([...membersOf(card.state.plan), ...knownActors("age")])];
  const actor = await askActor(t("Age.Advanced.RollFor"), "Party.Character", anyone);
  if (actor) await rollAttempt(card, actor, {});
}
