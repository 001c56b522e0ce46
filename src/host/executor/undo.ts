import { cardOf, type Card } from "#host/cards/card.ts";
import type { Command } from "./command.ts";
import type { Entry } from "#host/cards/model.ts";
import { sameJson } from "#engine/json.ts";
import { cardIdOf, type Write } from "#engine/play.ts";
import { restsUntil } from "#engine/rest.ts";
import { actorAt, valueAt } from "#host/foundry/documents.ts";
import { announce } from "#host/hooks.ts";
import { Refusal } from "#host/notices.ts";
import { featuresFor, rulesets } from "#host/ruleset.ts";
import type { Data } from "#engine/system.ts";
import { controls, type Viewer } from "#host/viewer.ts";
import { rewindClock } from "./clock.ts";
import { EditableCard, checkExecutor, editCard, shownOf } from "./editable-card.ts";
import { keepTallies } from "./fights.ts";
import { carryOut } from "./follow-up.ts";
import { findReceipt, receiptsOf } from "./receipts.ts";
import { everyone, snapshotOf, sourcesIn } from "./snapshot.ts";
import { finish, plan } from "./store.ts";

/** The cards led to by some causes (card or entry ids), and by those in turn, latest first. */
export function followersOf(causes: string[]): Card[] {
  const known = new Set(causes);
  const isKnown = (id: unknown): boolean => typeof id === "string" && (known.has(id) || known.has(cardIdOf(id)));
  const found: Card[] = [];
  for (const message of game.messages) {
    const follows = isKnown(valueAt(message, "system.cause")) || isKnown(valueAt(message, "system.origin"));
    const card = follows && cardOf(message);
    if (!card || card.voided) continue;
    known.add(card.id);
    found.unshift(card);
  }
  return found;
}

/** Only the narrator may erase a roll. */
export const mayUndo = (entry: Pick<Entry, "by" | "subject" | "locked">, user: Viewer): boolean =>
  Boolean(user?.isGM) || (!entry.locked && (entry.by === user?.id || controls(entry.subject.uuid, user)));

interface Job {
  card: EditableCard;
  entry: Entry;
  /** Null if it is gone: the entry is then just struck out. */
  actor: Actor | null;
}

/** Checks that entries can be undone, latest first. `asked` says that the sender named them. */
const jobsFor = (card: EditableCard, entries: Entry[], asked: boolean): Job[] =>
  entries.toReversed().map((entry) => {
    const actor = actorAt(entry.subject.uuid) && card.reach(entry.subject);
    // A card's author can write its ledger, so only a receipt that names this card counts.
    const receipt = actor && entry.id.startsWith(`${card.id}.`) ? findReceipt(actor, entry.id) : undefined;
    if (actor && !receipt) throw new Refusal("Notice.TooOld");
    if (receipt?.locked && !card.sender.isGM) throw new Refusal("Notice.Locked");
    if (asked && receipt && !mayUndo({ ...entry, by: receipt.by }, card.sender)) throw new Refusal("Notice.NotYours");
    return { card, entry, actor };
  });

function planUndo(jobs: Job[]): Write[] {
  const followers = everyone().filter((actor) => receiptsOf(actor).some(({ cause, undone }) => cause && !undone));
  const actors = [...jobs.flatMap(({ actor }) => actor ?? []), ...followers];
  const sources = actors.flatMap(receiptsOf).flatMap(({ changes, steps }) => sourcesIn([...changes, ...steps]));
  return plan([...actors, ...sources], (play) => {
    for (const { actor, entry } of jobs) if (actor && play.characters.has(actor.uuid)) play.undo(actor.uuid, entry.id);
  });
}

const erasesRoll = ({ receipts }: Write): boolean => receipts.some(({ locked, lapsed }) => locked && lapsed);

function checkUndo(card: EditableCard, writes: readonly Write[]): void {
  if (!card.sender.isGM && writes.some(erasesRoll)) throw new Refusal("Notice.Locked");
  for (const after of new Map(writes.map((one) => [one.after.id, one.after])).values()) {
    const actor = actorAt(after.id);
    const [objection] = actor ? featuresFor(actor).flatMap((one) => one.objectionToUndo?.(actor, after) ?? []) : [];
    if (objection) card.refuse(objection.key, objection.slots);
  }
}

/** The later receipts that an undo changed are shown anew on their own cards. */
async function amendLater(actors: readonly (Actor | null)[], open: EditableCard[]): Promise<void> {
  const receipts = [...new Set(actors)].flatMap((actor) => (actor ? receiptsOf(actor) : []));
  // Only a receipt that was played again says whether it lapsed.
  for (const receipt of receipts.filter(({ lapsed }) => lapsed !== undefined)) {
    const editing = open.find(({ id }) => id === cardIdOf(receipt.id));
    const card = editing ?? cardOf(game.messages.get(cardIdOf(receipt.id)));
    const entry = card?.entries.find(({ id }) => id === receipt.id);
    if (!card || !entry) continue;
    const shown = shownOf(card, receipt);
    if (sameJson(entry, { ...entry, ...shown })) continue;
    const amend = (one: EditableCard): void => one.amend(receipt.id, shown);
    if (editing) amend(editing);
    else if (card.message.canUserModify(game.user, "update")) await editCard(card, amend);
  }
}

/** Puts the clock back for a command, or finishes doing so if the command was cut off with the clock already back. */
export async function rewindFor(
  card: EditableCard,
  { from, to }: { from: number; to: number },
  cause: string,
): Promise<boolean> {
  card.expectWrites({ clock: true });
  if (card.began !== to || game.time.worldTime !== from) return rewindClock(from, to, cause);
  await carryOut(plan(everyone(), (play) => play.undoCaused([cause]), { alone: true }));
  return true;
}

/** The clock goes back with a voided card, unless others have rested through the same hours. */
async function giveTimeBack(card: EditableCard): Promise<void> {
  const { clock, entries, id } = card;
  if (!clock) return;
  const own = entries.map(({ subject }) => subject.uuid);
  const shared = rulesets.some((one) => restsUntil(snapshotOf(one.game, everyone()), clock.to, own));
  if (!shared && (await rewindFor(card, clock, id))) card.markClock(null);
}

/** From a command: undoes some of the card's entries and, unless told not to, voids the cards that they led to. */
export async function undoEntries(
  card: EditableCard,
  entries: Entry[],
  { follow = true, whole = false } = {},
): Promise<void> {
  const later = follow ? followersOf(whole ? [card.id] : entries.map(({ id }) => id)) : [];
  const followers = later.map(({ message }) => new EditableCard(message, card.sender));
  const jobs = [...followers.flatMap((one) => jobsFor(one, one.entries, false)), ...jobsFor(card, entries, true)];
  checkUndo(card, planUndo(jobs));
  checkExecutor();
  card.expectWrites();
  if (whole) await giveTimeBack(card);
  for (const { actor, entry } of jobs) {
    const receipt = actor && findReceipt(actor, entry.id);
    if (receipt?.unfinished) await finish(actor as Actor, receipt);
  }
  await carryOut(planUndo(jobs), async (made) => {
    for (const job of jobs) job.card.amend(job.entry.id, { undone: true });
    const changed = [...jobs.map(({ entry }) => entry.subject.uuid), ...made.map(({ after }) => after.id)];
    await amendLater(changed.map(actorAt), [...followers, card]);
    for (const one of [...followers, card]) {
      if (one !== card || whole) one.markVoided();
      if (one.voided && one.tallied) await keepTallies(one.id, []);
      await one.kind.onUndo?.(one, jobs.flatMap((job) => (job.card === one ? job.entry.key : [])).reverse());
      if (one !== card) await one.save();
    }
  });
  for (const {
    actor,
    entry,
    card: { message },
  } of jobs) {
    const receipt = actor && actorAt(actor.uuid) && findReceipt(actor, entry.id);
    if (receipt) announce("undone", { actor, message, receipt: structuredClone(receipt) });
  }
}

const entriesNamed = (card: Card, { entry }: Data): Entry[] =>
  card.entries.filter(({ id, cost }) => id === entry && !cost);

/** The commands that every card has. */
export const UNDO_COMMANDS: Record<string, Command<unknown>> = {
  undo: {
    may: () => true,
    async run(card, args) {
      const entries = entriesNamed(card, args);
      if (entries.length) await undoEntries(card, entries, { follow: args.follow === true });
    },
  },
  void: {
    may: (card, sender) => card.message.author?.id === sender.id,
    run: (card, args) => undoEntries(card, card.entries, { follow: args.follow === true, whole: true }),
  },
};
