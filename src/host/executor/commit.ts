/** Puts what a procedure came to on a card, and on the actors. */
import { cardOf, type Card } from "#host/cards/card.ts";
import type { Change, Receipt } from "#engine/change.ts";
import { POOL_PATHS } from "#engine/character.ts";
import { cardIdOf, type Write } from "#engine/play.ts";
import type { Application, Result } from "#engine/procedure.ts";
import { actorAt } from "#host/foundry/documents.ts";
import { allows, announce } from "#host/hooks.ts";
import { Refusal } from "#host/notices.ts";
import { controls, requireActor, subjectOf, type Subject } from "#host/subject.ts";
import { advanceClockTo } from "./clock.ts";
import { checkExecutor, editCard, type EditableCard } from "./editable-card.ts";
import { followUp, madeBy, writesAgain } from "./follow-up.ts";
import { findReceipt, receiptsOf } from "./receipts.ts";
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

/** The card that started the chain which led to this one, if any did. */
function actionBehind(card: Card): string | undefined {
  const seen = new Set([card.id]);
  let id = cardIdOf(card.cause);
  while (id && !seen.has(id)) {
    seen.add(id);
    id = cardIdOf(cardOf(game.messages.get(id))?.cause ?? "");
  }
  return seen.size > 1 ? [...seen].at(-1) : undefined;
}

/** What a private card leaves on someone remembers who may read of it, for when the card is gone. */
function withAudience({ readers }: Card, changes: Change[]): Change[] {
  if (!readers.whisper.length) return changes;
  return changes.map((change) => {
    if (change.op !== "create" || change.name !== "ActiveEffect" || !change.data.flags?.power) return change;
    return { ...change, data: { ...change.data, flags: { ...change.data.flags, audience: readers } } };
  });
}

/** Writes in the order of the jobs that they come from. One that settles a dependant has its job's id, and a tilde. */
function inOrderOf(jobs: readonly Job[], writes: Write[]): Write[] {
  const places = new Map(jobs.map(({ id }, index) => [id, index]));
  const placeOf = ({ id }: Write): number => places.get(id.replace(/~.*/, "")) ?? jobs.length;
  return writes.sort((a, b) => placeOf(a) - placeOf(b));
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
    const receipt = findReceipt(actor, id);
    if (receipt?.unfinished) await finish(actor, receipt);
  }
  const [by, action] = [card.sender.id ?? "", actionBehind(card)];
  // What a command that was cut off has written is not written again, but may still have to be followed up.
  const earlier = [...new Set(jobs.map(({ actor }) => actor))].flatMap((actor) => {
    const found = receiptsOf(actor).filter((receipt) => jobs.some(({ id }) => id === receipt.id));
    return found.length ? writesAgain(actor, found.map(madeBy)) : [];
  });
  const receipts = new Map<Job, Receipt | undefined>();
  const writes = plan(
    jobs.flatMap(({ actor, changes }) => [actor, ...sourcesIn(changes)]),
    (play) => {
      for (const job of jobs) {
        const { who, changes, id, cost, locked } = job;
        if (play.isDue(job) || earlier.some((one) => one.id === id))
          receipts.set(job, play.apply(who, withAudience(card, changes), { id, by, cost, locked, action }));
      }
    },
  );
  if (writes.length) card.expectWrites();
  const made = inOrderOf(jobs, [...earlier, ...(await store(writes))]);
  const done = jobs.flatMap((job) => {
    const receipt = actorAt(job.who) && receipts.get(job);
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
  if (clock !== undefined && clock > card.began) card.expectWrites({ clock: true });
  if (meanwhile?.length) await apply(card, meanwhile, known);
  await Promise.all([apply(card, changes, known), tallies?.length && card.tally(key, tallies)]);
  const from = card.began;
  if (clock === undefined || clock <= from) return;
  if (await advanceClockTo(clock, card.id)) card.markClock({ from, to: clock });
}

/**
 * Applies what the executor stored on a card of its own as `due`. A player's card, posted while no narrator was online,
 * could list anything, so it changes only what its author owns.
 */
export async function commitDue(card: Card): Promise<void> {
  const { message } = card;
  // It may have been applied since the card was read.
  const due = cardOf(message)?.due;
  if (!due || card.voided) return;
  const reaches = ({ who }: { who: string }): boolean =>
    Boolean(message.author && actorAt(who)?.isOwner && controls(who, message.author));
  await editCard(card, (editable) => {
    editable.markDue(null);
    const result = { changes: due.changes.filter(reaches), tallies: due.tallies?.filter(reaches) };
    return commit(editable, result, { known: due.known });
  });
}
