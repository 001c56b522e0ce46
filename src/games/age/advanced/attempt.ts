import { send } from "#ui/cards/send.ts";
import { ask, overrule } from "#ui/forms/ask.ts";
import { selectField } from "#ui/forms/field.ts";
import { showDice } from "#host/foundry/dice.ts";
import { actorAt } from "#host/foundry/documents.ts";
import { Refusal } from "#host/notices.ts";
import { actorOptions, knownActors } from "#ui/party.ts";
import { slotsOf } from "#host/phrases.ts";
import { t } from "#host/text.ts";
import { objectionTo, type AdvancedCard } from "./state.ts";
import { titleOf } from "./view.ts";
import { attemptOptions, membersOf } from "./plan.ts";
import type { RollOptions } from "#age/test/arguments.ts";
import { performTest } from "#age/test/roll.ts";

/** Rolls an actor's attempt and enters it on the card. False if the user cancels. */
export async function rollAttempt(card: AdvancedCard, actor: Actor, options: RollOptions): Promise<boolean> {
  const { plan } = card.state;
  if (card.voided) throw new Refusal("Notice.Voided");
  const objection = objectionTo(card, actor);
  if (objection && !(await overrule(objection.key, slotsOf(objection)))) return false;
  const rolled = await performTest(actor, { ...options, ...attemptOptions(plan), title: titleOf(plan) });
  if (!rolled) return false;
  const [{ record, roll, mode }, at] = [rolled, game.time.worldTime];
  await showDice(roll, card.message, mode, actor);
  const id = foundry.utils.randomID();
  const overruled = objection?.key ?? null;
  await send(card, "attempt", { id, actor: actor.uuid, record, mode, at, overruled });
  return true;
}

/** The narrator rolls for anyone, whether or not the rules would let them. */
export async function rollForAnyone(card: AdvancedCard): Promise<void> {
  const options = actorOptions([...new Set([...membersOf(card.state.plan), ...knownActors("age")])]);
  const actor = await ask({
    title: t("Age.Advanced.RollFor"),
    ruleset: "age",
    fields: [selectField("actor", "Party.Character", options[0]?.value ?? "", options, { wide: true })],
    buttons: { ok: t("Dialog.Continue") },
    read: (values) => actorAt(values.text("actor")),
  });
  if (actor) await rollAttempt(card, actor, {});
}
