/** Puts what passing time did on a card. It runs on the executor, in its queue. */
import type { Card, Due } from "#host/cards/card.ts";
import { createCard } from "#host/cards/create.ts";
import type { Application, Result } from "#engine/procedure.ts";
import { actorAt } from "#host/foundry/documents.ts";
import { combatOf } from "#host/foundry/scene.ts";
import { subjectOf } from "#host/subject.ts";
import { commitDue } from "#host/executor/commit.ts";
import { editCard, followerOf } from "#host/executor/editable-card.ts";
import { carryOut } from "#host/executor/follow-up.ts";
import { everyone } from "#host/executor/snapshot.ts";
import { plan } from "#host/executor/store.ts";
import { inParty } from "#alpha/character/members.ts";
import { alphaData } from "#alpha/data/actor.ts";
import type { HardshipLine } from "./rules/hardship.ts";
import type { TimePassed } from "./rules/passing-time.ts";
import { ruleSettings } from "#alpha/data/settings.ts";
import { timeCard, type TimeState } from "./card.ts";

interface Told {
  actor: Actor;
  lines: HardshipLine[];
  round: string;
}

/** The actors whose unlinked copies are in play. They are patterns and not creatures, so time does nothing to them. */
function patterns(): Set<string> {
  const all = everyone();
  const copied = new Set(all.flatMap(({ isToken, id }) => (isToken ? id : [])));
  return new Set(
    all.flatMap(({ isToken, id, uuid, prototypeToken }) =>
      !isToken && copied.has(id) && !prototypeToken.actorLink ? uuid : [],
    ),
  );
}

/** A new copy starts from its pattern's stamps, so those keep up with the clock. */
const stampsOnly = (application: Application): Application => ({
  ...application,
  changes: application.changes.filter((change) => "path" in change && change.path.startsWith("system.charged.")),
});

/** Applies with no card. Only what a card set off keeps receipts, so that it is taken back with that card. */
function applyQuietly(applications: readonly Application[], cause?: string): Promise<void> {
  const actors = applications.flatMap(({ who }) => actorAt(who) ?? []);
  const asker = cause ? { by: game.user.id, cause } : {};
  return carryOut(
    plan(actors, (play) => {
      for (const one of applications)
        if (play.isDue(one)) play.apply(one.who, one.changes, { id: foundry.utils.randomID(), ...asker });
    }),
  );
}

function tell(state: TimeState, told: readonly Told[], to: number): TimeState {
  state.to = to;
  for (const { actor, lines, round } of told) state.members.push({ subject: subjectOf(actor), lines, round });
  return state;
}

/** Stores what is to be told and applied. One card gathers a fight's rounds. A death always gets a new one, to be seen. */
async function post(state: TimeState, told: readonly Told[], changes: Application[], cause?: string): Promise<Card> {
  const mode = told.some(({ actor }) => inParty(actor)) ? "public" : "gm";
  const stirs = told.some(({ lines }) => lines.some(({ last }) => last.kind === "died" || last.kind === "cameRound"));
  const dueOn = ({ members }: TimeState): Due => ({ changes, known: members.map(({ subject }) => subject) });
  if (state.combat && !stirs) {
    const card = await followerOf("", state.combat)(`time.${mode}`, timeCard, { state, mode });
    if (!card.voided) {
      await editCard(card, (editable) => editable.markDue(dueOn(tell(editable.state, told, state.to))));
      return card;
    }
  }
  return createCard(timeCard, { state, cause, mode, due: dueOn(tell(state, told, state.to)) });
}

export async function recordTime({ outcome, changes }: Result<TimePassed>, cause?: string): Promise<void> {
  const { from, to } = outcome;
  const [spared, round] = [patterns(), foundry.utils.randomID().slice(0, 6)];
  const told = outcome.members.flatMap(({ who, lines }): Told[] => {
    const actor = actorAt(who);
    return actor && !spared.has(who) ? [{ actor, lines, round }] : [];
  });
  const isRound = !cause && to - from <= ruleSettings().turnSeconds;
  const combat = (isRound && told.map(({ actor }) => combatOf(actor)).find(Boolean)?.id) || "";
  // A jump is undone whole; in a round, only what happened is worth a receipt.
  const isShown = ({ who }: Application): boolean =>
    told.some(({ actor }) => actor.uuid === who) ||
    (told.length > 0 && !combat && !spared.has(who) && alphaData(actorAt(who)).isHero);
  const quiet = changes.filter((one) => !isShown(one)).map((one) => (spared.has(one.who) ? stampsOnly(one) : one));
  if (told.length) {
    const shown = changes.filter(isShown).map((one) => ({ ...one, key: `${one.key}-${round}` }));
    await commitDue(await post({ from, to, combat, members: [] }, told, shown, cause));
  }
  // Last, or they would settle those who bear their effects before the card does.
  if (quiet.length) await applyQuietly(quiet, cause);
}
