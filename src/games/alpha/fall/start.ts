import { postCard } from "#ui/cards/send.ts";
import { ask } from "#ui/forms/ask.ts";
import { numberField } from "#ui/forms/field.ts";
import { currentMode } from "#host/foundry/visibility.ts";
import { Refusal, attempt } from "#host/notices.ts";
import { playOut } from "#ui/rolls/play-out.ts";
import { render } from "#host/templates.ts";
import { t } from "#host/text.ts";
import { FALL_MAX } from "#alpha/hazard/rules/words.ts";
import { fallCard, readMetres } from "./card.ts";
import { alphaSnapshot } from "#alpha/data/snapshot.ts";
import { fallDice } from "#alpha/attack/rules/forces.ts";
import { begin } from "#engine/action/action.ts";
import { FALL } from "./rules/fall.ts";
import { membersField, ownedMembers, ticked } from "#alpha/character/members.ts";

/** A height that hurts, or a refusal. */
function harmful(given: unknown): number {
  const metres = readMetres(given);
  if (!fallDice(metres)) throw new Refusal("Alpha.Fall.Harmless");
  return metres;
}

async function postFall(actor: Actor, metres: number): Promise<ChatMessage | null> {
  const played = await playOut(begin(FALL, alphaSnapshot(actor), actor.uuid, metres), { mode: currentMode() });
  if (!played) return null;
  const rolls = played.rolls.map(({ roll }) => roll);
  return (await postCard(fallCard, { actor, state: played.value, rolls })).message;
}

/** V3: asks how far, and who if there is a choice. Each one falls on a card of their own. */
export async function askFall(actors: Actor[], falling = actors): Promise<void> {
  const alone = actors.length === 1;
  const answer = await ask({
    title: t("Alpha.Fall.Action"),
    ruleset: "alpha",
    fields: [
      ...(alone ? [] : [membersField("members", "Alpha.Who", actors, falling)]),
      numberField("metres", "Alpha.Fall.Metres", 10, 0, FALL_MAX, { step: "any" }),
    ],
    buttons: { roll: t("Dialog.Roll") },
    read: (values) => ({
      members: ownedMembers(alone ? actors : ticked(values, "members", actors)),
      metres: harmful(values.number("metres")),
    }),
    preview: ({ metres }) => render("core/partials/odds", { formula: `${fallDice(metres)}d − A` }),
  });
  if (answer) for (const actor of answer.members) await postFall(actor, answer.metres);
}

/** `game.facanha.alpha.fall`. */
export const fall = (actor: Actor, metres: number): Promise<ChatMessage | null> =>
  attempt(() => postFall(ownedMembers([actor])[0] as Actor, harmful(metres)));
