import { Card, cardOf, type CardData, type Due } from "#host/cards/card.ts";
import { createCard, type Posting } from "#host/cards/create.ts";
import type { CardKind } from "#host/cards/kind.ts";
import type { Entry, Line } from "#host/cards/model.ts";
import type { Receipt, Step } from "#engine/change.ts";
import { patchOf, splitState } from "#host/cards/patch.ts";
import { stableId } from "#engine/json.ts";
import type { Tally } from "#engine/snapshot.ts";
import { write } from "#host/foundry/documents.ts";
import { canRead, type Audience } from "#host/foundry/visibility.ts";
import { Refusal } from "#host/notices.ts";
import { controls, requireActor, type Subject } from "#host/subject.ts";
import { FORMAT, type Data } from "#engine/system.ts";
import type { Slots } from "#host/text.ts";
import { keepTallies } from "./fights.ts";
import { isExecutor } from "./tabs.ts";
import { lastOrder, noting, type OrderNote } from "./under-way.ts";

/** Thrown when another GM, or another tab, has taken over in mid-command. The sender then asks that one. */
export class Handover extends Error {}

export function checkExecutor(): void {
  if (game.users.activeGM && !isExecutor()) throw new Handover();
}

function linesOf(step: Step): Line[] {
  if ("path" in step) {
    const { path, from, to } = step;
    const shown =
      typeof from === "number" && typeof to === "number" && !step.item && !(step.op === "set" && step.effect);
    return shown ? [{ path, from, to }] : [];
  }
  const { name, label, flags } = step.data;
  const statuses = step.name === "Item" ? [] : step.data.statuses;
  const gained = step.op === "create";
  // What a power leaves on its targets is told, and not the effect by which its user keeps it up.
  if (gained && flags.keeps) return [];
  const marks = { named: Boolean(flags.named), ...(Boolean(flags.power) && { power: true }) };
  return [{ gained, name, ...(label && { label }), statuses, ...marks }];
}

const endsSecret = (step: Step): boolean =>
  step.op === "delete" && Boolean((step.data.flags.audience as Audience | undefined)?.whisper.length);

/** What a card's entry says of its receipt. A public one does not name what was begun in private, as that ends. */
export const shownOf = (card: Card, { steps, lapsed = false }: Receipt): Pick<Entry, "lines" | "idle" | "lapsed"> => ({
  lines: steps.filter((step) => !endsSecret(step) || card.audience.whisper.length).flatMap(linesOf),
  idle: steps.every((step) => step.op === "add" && step.from === step.to),
  lapsed,
});

/** A card that the executor is changing. Nothing of it is stored until `save`. */
export class EditableCard<S = unknown> extends Card<S> {
  constructor(
    message: ChatMessage,
    readonly sender: User,
    /** The narrator chose to overrule. */
    readonly forced = false,
    /** The order that it is changed for, if any. */
    private readonly note?: OrderNote,
  ) {
    super(message, structuredClone(message._source.system) as CardData);
    if (!message.canUserModify(game.user, "update")) throw new Refusal("Notice.NoNarrator");
  }

  /** Posts a card that this one caused. */
  readonly follow: Follow = (...args) => {
    this.expectWrites();
    return followerOf(this.id)(...args);
  };

  /** The world time at which the command began. A command that was cut off may have moved the clock since. */
  get began(): number {
    return this.note?.running.began ?? game.time.worldTime;
  }

  /**
   * Before a command writes to anything but this card, so that the next executor finishes it if this one leaves. A card
   * that is being opened says so itself, though not where the clock stood.
   */
  expectWrites({ clock = false } = {}): void {
    if (clock || !cardOf(this.message)?.unopened) this.note?.keep();
  }

  /** Refuses on a rule's behalf, unless the narrator has overruled it. */
  refuse(key: TextKey, slots?: Slots): void {
    if (!this.forced) throw new Refusal(key, slots, true);
  }

  /** The actor to change, if this executor can change it for this sender. */
  reach(subject: Subject): Actor {
    const actor = requireActor(subject, this.sender);
    if (!actor.isOwner) throw new Refusal("Notice.NoNarrator");
    // What a player does to someone else's actor is done where the narrator can see it.
    if (!controls(subject.uuid, this.sender) && !canRead(this.message, game.user)) throw new Refusal("Notice.Unseen");
    return actor;
  }

  /** Enters a receipt in the ledger. */
  enter(receipt: Receipt, about: Pick<Entry, "key" | "subject" | "note">): void {
    const { id, by, cost, undone, locked = false } = receipt;
    this.data.entries[this.ledger.length] = { id, by, cost, undone, locked, ...shownOf(this, receipt), ...about };
  }

  amend(id: string, change: Partial<Entry>): void {
    const { ledger } = this;
    const index = ledger.findIndex((entry) => entry.id === id);
    const entry = ledger[index];
    if (entry) this.data.entries[index] = { ...entry, ...change };
  }

  /** Replaces what the card has used up in this round's fight under a key. Voiding the card gives it back. */
  async tally(key: string, tallies: readonly Tally[]): Promise<void> {
    this.expectWrites();
    await keepTallies(
      `${this.id}.${key}`,
      tallies.map((one) => ({ ...one, order: this.note?.name })),
    );
    this.data.tallied ||= tallies.length > 0;
  }

  /** Gives one character back what the card has used up of theirs, in whatever round. */
  async giveBack(who: string): Promise<void> {
    if (this.tallied) await keepTallies(this.id, [], who);
  }

  markClock(clock: Card["clock"]): void {
    this.data.clock = clock ?? { from: null, to: null };
  }

  markVoided(): void {
    this.data.voided = true;
  }

  markDue(due: Due | null): void {
    this.data.due = due ? JSON.stringify(due) : "";
  }

  markOpened(): void {
    this.data.unopened = false;
  }

  /** Whether a request was already carried out. It is remembered in the same write as its result. */
  hasSeen(request: string): boolean {
    return this.data.requests.includes(request);
  }

  async save(request?: string): Promise<void> {
    const stored = this.message._source.system as Data;
    const state = splitState(stored.state as Data, this.state);
    const system = patchOf(stored, { ...this.data, ...state, format: Math.max(this.data.format, FORMAT) });
    if (!Object.keys(system).length && !this.note?.isKept && !this.note?.isOnCard) return;
    checkExecutor();
    const { requests } = this.data;
    // The last order that was noted is run again by every new executor, however many others have come since.
    const remembered = requests.filter((id, index) => index >= requests.length - 11 || id === lastOrder()?.id);
    if (request) system.requests = [...remembered, request];
    await write(this.message, { system, ...(this.note?.isOnCard && noting()) });
  }
}

/** Changes a card from code that already runs in the executor's queue, where `send` would wait for ever. */
export async function editCard<S>(card: Card<S>, edit: (card: EditableCard<S>) => unknown): Promise<void> {
  const editable = new EditableCard<S>(card.message, game.user);
  await edit(editable);
  await editable.save();
}

/** Posts a card from the executor, once for each cause and key, and runs its `open` command. Public by default. */
export type Follow = <S>(key: string, kind: CardKind<S>, posting: Posting<S>) => Promise<Card<S>>;

/** `once` is what the key is unique within, if not the cause. */
export const followerOf =
  (cause: string, once = cause): Follow =>
  async (key, kind, posting) => {
    const id = stableId(`${once}.${key}`);
    const card =
      cardOf(game.messages.get(id), kind) ?? (await createCard(kind, { mode: "public", ...posting, cause }, id));
    if (card.voided || !card.unopened) return card;
    await editCard(card, (editable) => {
      editable.markOpened();
      return kind.commands?.open?.run(editable, {});
    });
    return cardOf(card.message, kind) ?? card;
  };
