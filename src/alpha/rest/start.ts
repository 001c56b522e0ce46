import { postCard } from "../../core/cards/send.ts";
import { ask } from "../../core/forms/ask.ts";
import { checkField, chipsField } from "../../core/forms/field.ts";
import { Refusal, attempt } from "../../core/notices.ts";
import { subjectOf } from "../../core/subject.ts";
import { formatDuration, t } from "../../core/text.ts";
import { readHours, restCard } from "./card.ts";
import { REST_HOURS } from "../rules/pools.ts";
import { HOUR } from "../rules/settings.ts";
import { RULE_SETTINGS } from "../settings.ts";
import { membersField, ownedMembers, spokesman, ticked } from "../character/members.ts";

/** D7: the rests that this world offers, in hours, longest first. */
export const restLengths = (): number[] =>
  RULE_SETTINGS.shortRest.get() ? [REST_HOURS.full, REST_HOURS.short] : [REST_HOURS.full];

interface RestOptions {
  hours?: number;
  /** Moves the world clock to the rest's end, if the narrator asks. Otherwise the card offers to. */
  advance?: boolean;
}

export async function postRest(who: Actor | Actor[], options: RestOptions = {}): Promise<ChatMessage> {
  const actors = ownedMembers(who);
  const hours = readHours(options.hours ?? REST_HOURS.full);
  const least = Math.min(...restLengths());
  if (hours < least) throw new Refusal("Alpha.Rest.TooShort", { hours: least });
  const members = actors.map((actor) => subjectOf(actor));
  const ends = game.time.worldTime + hours * HOUR;
  const state = { members, hours, ends, advance: Boolean(options.advance), movedFrom: null, down: [] };
  return (await postCard(restCard, { actor: spokesman(actors), state })).message;
}

/** The party's rest. */
export async function askRest(actors: Actor[]): Promise<void> {
  const lengths = restLengths().map((hours) => ({ value: String(hours), label: formatDuration(hours * HOUR) }));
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
