import { postCard } from "#ui/cards/send.ts";
import { ask } from "#ui/forms/ask.ts";
import { checkField, chipsField } from "#ui/forms/field.ts";
import { attempt } from "#host/notices.ts";
import { subjectOf } from "#host/subject.ts";
import { playOut } from "#ui/rolls/play-out.ts";
import { formatDuration, t } from "#host/text.ts";
import { cardActor, membersField, ownedMembers, ticked } from "#alpha/character/members.ts";
import { REST_HOURS } from "#alpha/character/rules/pools.ts";
import { restLengths } from "./rules/take-rest.ts";
import { HOUR } from "#alpha/rules/settings.ts";
import { ruleSettings } from "#alpha/data/settings.ts";
import { readHours, restCard, restFor } from "./card.ts";

interface RestOptions {
  hours?: number;
  /** Moves the world clock to the rest's end, if the narrator asks. Otherwise the card offers to. */
  advance?: boolean;
}

/** Null if the narrator heeds an objection. */
export async function postRest(who: Actor | Actor[], options: RestOptions = {}): Promise<ChatMessage | null> {
  const actors = ownedMembers(who);
  const hours = readHours(options.hours ?? REST_HOURS.full);
  const members = actors.map((actor) => subjectOf(actor));
  const played = await playOut(restFor(members, { hours, id: foundry.utils.randomID() }));
  if (!played) return null;
  const { overruled } = played.answers;
  const state = { ...played.value.outcome, members, hours, advance: Boolean(options.advance), overruled };
  return (await postCard(restCard, { actor: cardActor(actors), state })).message;
}

/** The party's rest. */
export async function askRest(actors: Actor[]): Promise<void> {
  const lengths = restLengths(ruleSettings()).map((hours) => ({
    value: String(hours),
    label: formatDuration(hours * HOUR),
  }));
  const answer = await ask({
    title: t("Alpha.Rest.Action"),
    ruleset: "alpha",
    fields: [
      membersField("members", "Alpha.Who", actors),
      chipsField("hours", "Alpha.Rest.Length", String(REST_HOURS.full), lengths, { wide: false }),
      checkField("advance", "Alpha.Rest.Advance", true),
    ],
    buttons: { ok: t("Alpha.Rest.Action") },
    read: (values) => ({
      members: ownedMembers(ticked(values, "members", actors)),
      hours: Number(values.text("hours")),
      advance: values.flag("advance"),
    }),
  });
  if (answer) await postRest(answer.members, answer);
}

/** `game.facanha.alpha.rest`. */
export const rest = (who: Actor | Actor[], options?: RestOptions): Promise<ChatMessage | null> =>
  attempt(() => postRest(who, options ?? {}));
