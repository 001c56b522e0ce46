/** Puts what a procedure came to on a card, and on the actors. */
import type { Change } from "#engine/change.ts";
import { POOL_PATHS } from "#engine/character.ts";
import type { Application, Result } from "#engine/procedure.ts";
import { actorAt } from "#host/foundry/documents.ts";
import { allows, announce } from "#host/hooks.ts";
import { Refusal } from "#host/notices.ts";
import { requireActor, subjectOf, type Subject } from "#host/subject.ts";
import { advanceClockTo } from "./clock.ts";
import { checkExecutor, type EditableCard } from "./editable-card.ts";
import { followUp } from "./follow-up.ts";
import { findReceipt } from "./receipts.ts";
import { sourcesIn } from "./snapshot.ts";
import { finish, plan, store } from "./store.ts";

interface Job extends Application {
  id: string;
  actor: Actor;
  subject: Subject;
}

/** The next id under a key. The actor has the last word, in case the card missed a write or was tampered with. */
function nextId(card: EditableCard, key: string, actor: Actor): string {
  let count = card.ledger.filter((entry) => entry.key === key).length;
  while (findReceipt(actor, `${card.id}.${key}.${count}`)?.undone) count++;
  return `${card.id}.${key}.${count}`;
}

const isDamage = (change: Change): change is Change & { op: "add" } =>
  change.op === "add" && change.path === POOL_PATHS.health && change.amount < 0;

/** Lets `facanha.preDamage` change the damage, or keep it from being applied. */
function offerDamage({ message }: EditableCard, job: Job): Job[] {
  const blow = job.changes.find(isDamage);
  if (!blow || job.cost || findReceipt(job.actor, job.id)) return [job];
  const detail = { actor: job.actor, message, amount: -blow.amount };
  if (!allows("preDamage", detail)) return [];
  const amount = Number.isFinite(detail.amount) ? -Math.max(0, Math.floor(detail.amount)) || 0 : blow.amount;
  return [{ ...job, changes: job.changes.map((change) => (change === blow ? { ...blow, amount } : change)) }];
}

function refuseGone(card: EditableCard, subject: Subject | undefined): never {
  if (subject) requireActor(subject, card.sender);
  throw new Refusal("Notice.Missing");
}

/**
 * Applies to each actor, once for each key. One who was deleted holds up nobody else; if any other cannot be changed,
 * none is. `known` are the subjects that the card already names, so that its ledger names them alike.
 */
export async function apply(
  card: EditableCard,
  applications: readonly Application[],
  known: readonly (Subject | null)[] = [],
): Promise<void> {
  const named = (who: string): Subject | undefined =>
    [card.subject, ...known].find((one) => one?.uuid === who) ?? undefined;
  const due = applications.filter(({ key }) => !card.applied(key));
  const reached = due.flatMap((application): Job[] => {
    const found = actorAt(application.who);
    const subject = found && (named(application.who) ?? subjectOf(found));
    return subject
      ? [{ ...application, subject, actor: card.reach(subject), id: nextId(card, application.key, found) }]
      : [];
  });
  if (due[0] && !reached.length) refuseGone(card, named(due[0].who));
  checkExecutor();
  const jobs = reached.flatMap((job) => offerDamage(card, job));
  for (const { actor, id } of jobs) {
    const earlier = findReceipt(actor, id);
    if (earlier?.unfinished) await finish(actor, earlier);
  }
  const by = card.sender.id ?? "";
  const writes = plan(
    jobs.flatMap(({ actor, changes }) => [actor, ...sourcesIn(changes)]),
    (play) => {
      for (const job of jobs) {
        const { who, changes, id, cost, locked } = job;
        if (play.isDue(job)) play.apply(who, changes, { id, by, cost, locked });
      }
    },
  );
  const made = await store(writes);
  const done = jobs.flatMap((job) => {
    const receipt = actorAt(job.who) && findReceipt(job.actor, job.id);
    return receipt ? [{ ...job, receipt }] : [];
  });
  const needed = jobs.find(({ optional }) => !optional);
  if (needed && !done.length) refuseGone(card, needed.subject);
  for (const { receipt, key, subject, note } of done) card.enter(receipt, { key, subject, ...(note && { note }) });
  await followUp(made);
  for (const { actor, receipt } of done)
    announce("applied", { actor, message: card.message, receipt: structuredClone(receipt) });
}

/** Applies a procedure's changes, counts its tallies under `key`, and moves the clock if it does and a GM is online. */
export async function commit(
  card: EditableCard,
  { meanwhile, changes, tallies, clock }: Omit<Result<unknown>, "outcome">,
  { known, key = "main" }: { known?: readonly (Subject | null)[]; key?: string } = {},
): Promise<void> {
  if (meanwhile?.length) await apply(card, meanwhile, known);
  await Promise.all([apply(card, changes, known), tallies?.length && card.tally(key, tallies)]);
  const from = game.time.worldTime;
  if (clock !== undefined && clock > from && (await advanceClockTo(clock, card.id)))
    card.markClock({ from, to: clock });
}
