/** K14, K15: from a click or a macro to a turn's card. None has anything to ask. */
import type { Action } from "#engine/action/action.ts";
import { labelOf } from "#engine/powers/rule.ts";
import type { Mode } from "#host/foundry/visibility.ts";
import { Refusal } from "#host/notices.ts";
import { fold } from "#host/text.ts";
import { modeChoice } from "#ui/actions/choices.ts";
import { performAction, type ActionForm } from "#ui/actions/form.ts";
import { postCard } from "#ui/cards/send.ts";
import { readName } from "#ui/rolls/arguments.ts";
import { ownActor } from "#alpha/character/own.ts";
import type { AlphaSnapshot } from "#alpha/character/rules/character.ts";
import { alphaCharacter, alphaSnapshot } from "#alpha/data/snapshot.ts";
import { turnCard, type TurnState } from "./card.ts";
import { ACT, PREPARE, windupsOf } from "./rules/take-turn.ts";

async function post<Choices, State extends TurnState>(
  actor: Actor,
  rules: Action<Choices, State, State, AlphaSnapshot>,
  choices: Choices,
): Promise<ChatMessage | null> {
  const form: ActionForm<{ mode: Mode }, Choices, State, State, AlphaSnapshot> = {
    rules,
    actor: ownActor(actor),
    title: "",
    button: "",
    choices: () => ({ mode: modeChoice() }),
    forRules: () => [alphaSnapshot(actor), choices],
    preview: () => ({}),
  };
  const played = await performAction(form, { configure: false });
  return (
    played && (await postCard<TurnState>(turnCard, { actor, mode: played.chosen.mode, state: played.value })).message
  );
}

export function postAct(actor: Actor, given: unknown): Promise<ChatMessage | null> {
  const name = readName(given, ["move", "act", "concentrate"], "Alpha.Turn.Unknown");
  if (name === "concentrate") return post(actor, PREPARE, {});
  return post(actor, ACT, { kind: name === "move" ? "minor" : "major" });
}

/** The power is given by its key, its name, its item or that item's id. */
export function postPrepare(actor: Actor, given: unknown): Promise<ChatMessage | null> {
  const name = given instanceof foundry.abstract.Document ? String(given.id) : String(given);
  const held = windupsOf(alphaCharacter(actor)).find(
    (one) => [one.key, one.holder.id].includes(name) || [labelOf(one), one.holder.name].map(fold).includes(fold(name)),
  );
  if (!held) throw new Refusal("Alpha.Windup.Unknown", { name: actor.items.get(name)?.name ?? name });
  return post(actor, PREPARE, { power: held.key });
}
