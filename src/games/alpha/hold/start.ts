import { wantsDialog } from "#ui/forms/ask.ts";
import type { Prompting } from "#ui/actions/form.ts";
import { Refusal } from "#host/notices.ts";
import { slotsOf } from "#host/phrases.ts";
import { isNarrator } from "#host/viewer.ts";
import { knownActors, readTargets } from "#ui/party.ts";
import { ownActor } from "#alpha/character/own.ts";
import { alphaData } from "#alpha/data/actor.ts";
import { alphaCharacter } from "#alpha/data/snapshot.ts";
import { cannotAct } from "#alpha/character/rules/able.ts";
import type { Chosen } from "#alpha/test/form.ts";
import { postHold } from "./card.ts";
import { holdForm } from "./form.ts";

/** Everyone else whom this user knows of, the other side first. */
function opponentsOf(actor: Actor): Actor[] {
  const isAlly = (one: Actor): number => Number(alphaData(one).isHero === alphaData(actor).isHero);
  return knownActors("alpha")
    .filter((one) => one !== actor)
    .sort((a, b) => isAlly(a) - isAlly(b));
}

/** T3. With no enemy given or targeted, the dialog opens for choosing one. */
export async function startHold(
  actor: Actor,
  given?: Actor | null,
  { configure, event, modifier, picks, pe }: Prompting & Partial<Pick<Chosen, "modifier" | "picks" | "pe">> = {},
): Promise<ChatMessage | null> {
  const down = cannotAct(alphaCharacter(ownActor(actor)));
  if (down && !isNarrator()) throw new Refusal(down.key, slotsOf(down));
  const [aimed] = readTargets("alpha", given ?? undefined);
  if (aimed === actor) throw new Refusal("Alpha.Hold.Nobody");
  const others = [...new Set([...(aimed ? [aimed] : []), ...opponentsOf(actor)])];
  const options = { modifier, picks, pe, configure: !aimed || (configure ?? wantsDialog(event)) };
  return postHold(holdForm(actor, others, { asks: true }), options);
}
