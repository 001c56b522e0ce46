/**
 * The executor plays once the rules that a change sets off. What an effect does goes on a card of its own, which is
 * linked to the action that left the effect, is as private as that was, and is offered for undoing with it.
 */
import { moved } from "#engine/change.ts";
import { cardIdOf, type Write } from "#engine/play.ts";
import { blowOf } from "#engine/powers/due.ts";
import { triggeredBy, type Triggered } from "#engine/powers/triggers.ts";
import type { Use } from "#engine/powers/use.ts";
import type { Result } from "#engine/procedure.ts";
import { fightOf } from "#engine/snapshot.ts";
import { cardOf, type Card } from "#host/cards/card.ts";
import { commitDue } from "#host/executor/commit.ts";
import { causeOf } from "#host/executor/follow-up.ts";
import { runUnasked } from "#host/executor/host.ts";
import { receiptsOf } from "#host/executor/receipts.ts";
import { snapshotOf } from "#host/executor/snapshot.ts";
import type { Feature } from "#host/feature.ts";
import { actorAt, flagOf } from "#host/foundry/documents.ts";
import { audienceWith, type Audience } from "#host/foundry/visibility.ts";
import { rulesetOf } from "#host/ruleset.ts";
import { subjectOf } from "#host/subject.ts";
import { isHidden, harmMode } from "#ui/party.ts";
import { gameOf } from "./held.ts";
import { partiesTo, triggerCard, type TriggerState } from "./triggers.ts";

/** Where an effect came from: a ledger entry, if that is still known, and who could read its card. */
interface Origin {
  entry: string;
  readers?: Audience;
}

const readersAt = (id: string): Audience | undefined => cardOf(game.messages.get(cardIdOf(id)))?.readers;

function originOf(write: Write, who: string, effect: string | undefined): Origin {
  const actor = actorAt(who);
  if (!actor || !effect) return { entry: "" };
  const leftBy = receiptsOf(actor).findLast(({ steps }) =>
    steps.some((one) => one.op === "create" && one.id === effect),
  );
  const entry = leftBy?.id ?? "";
  // It may have run out in this very write.
  const stored =
    write.before.effects.find(({ id }) => id === effect)?.flags.audience ??
    flagOf(actor.effects.get(effect) ?? { flags: {} }, "audience");
  return { entry, readers: readersAt(entry) ?? (stored as Audience | undefined) };
}

type Part = Origin & Result<Triggered>;

/** A result in parts, one for each origin. A use's keys end in its index, which is counted anew in each part. */
function byOrigin(write: Write, { outcome, changes, tallies }: Result<Triggered>): Part[] {
  const parts = new Map<string, Part>();
  const partFor = (who: string, effect?: string): Part => {
    const origin = originOf(write, who, effect);
    const key = origin.entry || (origin.readers ? `${effect}` : "");
    const empty = { outcome: { uses: [], offered: [], upkeep: [], stopped: false }, changes: [] };
    const part = parts.get(key) ?? { ...origin, ...empty };
    parts.set(key, part);
    return part;
  };
  for (const kept of outcome.upkeep) {
    const part = partFor(write.after.id, kept.effect);
    part.outcome.upkeep.push(kept);
    part.changes.push(...changes.filter(({ key }) => key === `upkeep${kept.effect}`));
  }
  for (const [index, use] of outcome.uses.entries()) {
    const part = partFor(use.user, use.effect);
    const own = part.outcome.uses.push(use) - 1;
    for (const name of ["cost", "use", "back"])
      part.changes.push(...changes.flatMap((one) => (one.key === name + index ? { ...one, key: name + own } : [])));
  }
  for (const offer of outcome.offered) partFor(offer.who, offer.effect).outcome.offered.push(offer);
  if (outcome.stopped) partFor(write.after.id).outcome.stopped = true;
  const all = [...parts.values()];
  return all.map((part) => (part === (parts.get("") ?? all[0]) ? { ...part, tallies } : part));
}

/**
 * The table hears of it if a player's character has a part in it. After something private, only those hear who could
 * read that too, and whoever is asked to choose.
 */
function readersOf(actor: Actor, state: TriggerState, causes: (Audience | undefined)[]): Audience {
  const asked = state.offered.flatMap(({ who }) => actorAt(who) ?? []);
  // Whoever laid a zone does not learn from it of someone whom they cannot see.
  const told = (use: Use): string[] => (use.zone && isHidden(actor) ? [actor.uuid] : partiesTo(use, state));
  const parties = state.uses.flatMap(told).flatMap((who) => actorAt(who) ?? []);
  const concerned = [...parties, ...asked, ...(state.upkeep.length || state.stopped ? [actor] : [])];
  const secrets = causes.flatMap((one) => (one?.whisper.length ? [one.whisper] : []));
  const open = !isHidden(actor) && concerned.some((one) => harmMode(one) === "public");
  if (open && !secrets.length) return audienceWith("public", []);
  const always = audienceWith("gm", asked).whisper;
  const { whisper } = audienceWith("gm", concerned);
  return {
    whisper: whisper.filter((id) => always.includes(id) || secrets.every((one) => one.includes(id))),
    blind: false,
  };
}

function stateOf(actor: Actor, write: Write, outcome: Triggered, round?: number): TriggerState {
  const { before, tags } = write;
  const named = [actor, actorAt(blowOf(write)?.by)].flatMap((one) => (one ? subjectOf(one) : []));
  const timed = !round && tags.some((one) => one.startsWith("turns:"));
  const acting = before.effects.filter(({ name }) => outcome.uses.some((use) => use.name === name));
  return {
    ...outcome,
    game: gameOf(actor).id,
    when: timed ? "time" : (tags.includes("turnStart") && round) || null,
    subjects: named,
    origins: acting.flatMap(({ name, flags }) => (flags.user ? { name, who: flags.user } : [])),
    taken: {},
  };
}

export const playTriggers: Feature["onChange"] = async (write, follow) => {
  const { actor } = write;
  const rules = rulesetOf(actor)?.game;
  if (!rules || (!write.tags.length && !moved(write, "health"))) return;
  const snapshot = snapshotOf(rules, [actor, blowOf(write)?.by]);
  const procedure = triggeredBy(rules, snapshot, write);
  if (!procedure) return;
  // Nobody waits on a player: what they want to be asked about is left on the card as a button.
  const result = runUnasked(procedure, ({ purpose }) => (purpose === "trigger" ? false : undefined));
  const cards: Card[] = [];
  // All are stored before any is applied, so that a cut leaves none to be worked out from half of the others.
  for (const { entry, readers, outcome, changes, tallies } of byOrigin(write, result)) {
    const state = stateOf(actor, write, outcome, fightOf(snapshot, actor.uuid)?.round);
    const mode = readersOf(actor, state, [readers, readersAt(causeOf(write))]);
    const due = { changes, tallies, known: state.subjects };
    const key = `rules${entry || (readers ? cards.length : "")}`;
    cards.push(await follow(key, triggerCard, { actor, state, mode, origin: entry, due }));
  }
  for (const card of cards) await commitDue(card);
};
