import { Refusal, attempt, inform } from "#host/notices.ts";
import { say } from "#host/phrases.ts";
import { subjectOf } from "#host/subject.ts";
import { t } from "#host/text.ts";
import { hasOpenNumbers } from "#host/viewer.ts";
import { performAction } from "#ui/actions/form.ts";
import { postCard } from "#ui/cards/send.ts";
import { wantsDialog } from "#ui/forms/ask.ts";
import { askActor, party } from "#ui/party.ts";
import { readName } from "#ui/rolls/arguments.ts";
import { RULE_TESTS } from "#age/character/rules/modifiers.ts";
import { ageData } from "#age/data/actor.ts";
import { ageCharacter, ageSnapshot } from "#age/data/snapshot.ts";
import { canAct } from "#age/harm/rules/fallen.ts";
import type { RollOptions } from "#age/test/arguments.ts";
import { bonusOf } from "#age/test/options.ts";
import { REST_KINDS, mayRest, restCard } from "./card.ts";
import { restForm, restMode, shortRestForm } from "./form.ts";
import { restObjection, type RestKind } from "./rules/take-rest.ts";

export interface RestOptions extends Omit<RollOptions, "mode"> {
  /** Who tends the others on a short rest; the user's best healer unless given. */
  healer?: Actor;
  /** False leaves the world clock alone. */
  clock?: boolean;
}

const skillOf = (actor: Actor): number => bonusOf(actor, RULE_TESTS.shortRest);

/** The best of this user's characters who can tend the others, or the one whom they pick. */
async function chooseHealer(resters: Actor[], asks: boolean): Promise<Actor | null> {
  const able = [...new Set([...resters, ...party("age")])].filter((one) => one.isOwner && canAct(ageCharacter(one)));
  if (!able.length) throw new Refusal("Age.Rest.NoHealer");
  able.sort((a, b) => skillOf(b) - skillOf(a));
  return askActor(t("Age.Rest.short"), "Age.Rest.Healer", asks ? able : able.slice(0, 1));
}

async function takeRest(given: Actor[], kind: RestKind, options: RestOptions): Promise<ChatMessage | null> {
  readName(kind, REST_KINDS, "Age.Rest.Unknown");
  const wanted = [...new Set(given.map((actor) => ageData(actor).parent))];
  if (!wanted.length) throw new Refusal("Age.Rest.Nobody");
  if (!wanted.every((actor) => mayRest(actor, kind))) throw new Refusal("Notice.NotYours");
  const { configure = wantsDialog(options.event), modifier, picks } = options;
  const named = options.healer && ageData(options.healer).parent;
  const healer = kind === "short" ? (named ?? (await chooseHealer(wanted, configure))) : undefined;
  if (healer === null) return null;

  // One member whom a rule refuses does not hold up the party.
  const objections = wanted.map((actor) => restObjection(ageSnapshot(actor), actor.uuid, kind));
  const fit = wanted.filter((_actor, at) => !objections[at]);
  const leftOut = fit.length ? objections.flatMap((one) => (one ? say(one) : [])) : [];
  if (!configure) for (const text of leftOut) inform(text);
  const usual = { actors: fit.length ? fit : wanted, clock: options.clock !== false, configure };
  const played = healer
    ? await performAction(shortRestForm(healer, wanted, leftOut.join(" ")), { ...usual, modifier, picks })
    : await performAction(restForm(kind, wanted, leftOut.join(" ")), usual);
  if (!played) return null;

  const { actors, clock: advance } = played.chosen;
  const resters = actors.map((actor, at) => {
    const { record, die } = played.value.rolls[at] ?? {};
    return { subject: subjectOf(actor), ...(record && { record }), ...(die && { die }) };
  });
  const actor = healer ?? (game.user.isGM && actors.length > 1 ? null : actors[0]);
  const mode = restMode(actors);
  const rolls = played.rolls.flatMap(({ who, roll }) => (healer || mode === "gm" || hasOpenNumbers(who) ? [roll] : []));
  return (await postCard(restCard, { actor, rolls, mode, state: { kind, resters, advance } })).message;
}

/** H9–H11: `game.facanha.age.rest`, for one character or several. */
export const rest = (actors: Actor | Actor[], kind: RestKind, options?: RestOptions): Promise<ChatMessage | null> =>
  attempt(() => takeRest(Array.isArray(actors) ? actors : [actors], kind, options ?? {}));
