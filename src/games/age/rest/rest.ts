import { postCard } from "#ui/cards/send.ts";
import { wantsDialog } from "#ui/forms/ask.ts";
import { Refusal, attempt, inform } from "#host/notices.ts";
import { harmMode } from "#ui/party.ts";
import { readName } from "#ui/rolls/arguments.ts";
import { subjectOf } from "#host/subject.ts";
import { playOut } from "#ui/rolls/play-out.ts";
import { hasOpenNumbers } from "#host/viewer.ts";
import { ageData } from "#age/data/actor.ts";
import { ageSnapshot } from "#age/data/snapshot.ts";
import type { RestKind } from "./rules/recovery.ts";
import { rollRest } from "./rules/take-rest.ts";
import { noteTest } from "#age/test/roll.ts";
import { REST_KINDS, mayRest, restCard } from "./card.ts";
import { askRest } from "./dialog.ts";
import { healersFor, restWarning, type RestPlan } from "./plan.ts";

export interface RestOptions {
  /** Who tends the others on a short rest; the user's best healer unless given. */
  healer?: Actor;
  /** False leaves the world clock alone. */
  clock?: boolean;
  configure?: boolean;
  event?: Event;
}

async function rollAndPost(kind: RestKind, { actors, healer, modifier, clock }: RestPlan): Promise<ChatMessage | null> {
  const choices = { kind, healer: healer?.uuid, modifier, advance: clock };
  const ids = actors.map(({ uuid }) => uuid);
  const played = await playOut(rollRest(ageSnapshot(healer, ...actors), ids, choices));
  if (!played) return null;
  for (const { record } of played.value) if (healer && record) await noteTest(healer, record);
  const resters = actors.map((actor, index) => {
    const { record, die } = played.value[index] ?? {};
    return { subject: subjectOf(actor), ...(record && { record }), ...(die && { die }) };
  });
  const actor = healer ?? (game.user.isGM && actors.length > 1 ? null : actors[0]);
  const mode = actors.some((one) => harmMode(one) === "public") ? "public" : "gm";
  const rolls = played.rolls
    .filter(({ who }) => healer || mode === "gm" || hasOpenNumbers(who))
    .map(({ roll }) => roll);
  return (await postCard(restCard, { actor, rolls, mode, state: { kind, resters, advance: clock } })).message;
}

async function takeRest(given: Actor[], kind: RestKind, options: RestOptions): Promise<ChatMessage | null> {
  readName(kind, REST_KINDS, "Age.Rest.Unknown");
  const wanted = [...new Set(given.map((actor) => ageData(actor).parent))];
  if (!wanted.length) throw new Refusal("Age.Rest.Nobody");
  if (!wanted.every((actor) => mayRest(actor, kind))) throw new Refusal("Notice.NotYours");
  // One member whom a rule refuses does not hold up the party.
  const fit = wanted.filter((actor) => !restWarning(actor, kind));
  const healers = kind === "short" ? healersFor(wanted, options.healer) : [];
  const usual = { actors: fit.length ? fit : wanted, healer: healers[0], modifier: 0, clock: options.clock !== false };
  const asks = options.configure ?? wantsDialog(options.event);
  const plan = asks ? await askRest(kind, usual, wanted, healers) : usual;
  if (!plan) return null;
  for (const actor of asks ? [] : wanted) if (!plan.actors.includes(actor)) inform(restWarning(actor, kind) ?? "");
  return rollAndPost(kind, plan);
}

/** H9–H11: `game.facanha.age.rest`, for one character or several. */
export const rest = (actors: Actor | Actor[], kind: RestKind, options?: RestOptions): Promise<ChatMessage | null> =>
  attempt(() => takeRest(Array.isArray(actors) ? actors : [actors], kind, options ?? {}));
