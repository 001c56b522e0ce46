import { applyChanges, findReceipt } from "./apply.ts";
import type { Change, Receipt, Step } from "./change.ts";
import { reactionsFor, sameJson, shiftOf } from "./plan.ts";
import { actorAt, announce, flagOf, stableId, write } from "../foundry/documents.ts";
import { canRead } from "../foundry/visibility.ts";
import { Refusal } from "../notices.ts";
import { controls, requireActor, type Subject } from "../subject.ts";
import type { Slots } from "../text.ts";
import { Card, cardOf } from "../cards/card.ts";
import { createCard, type Posting } from "../cards/create.ts";
import type { CardKind } from "../cards/kind.ts";
import type { CardModel, Entry, Line } from "../cards/model.ts";

/** What a card does to one actor. A key is applied once, until it is undone. */
export interface Application {
  key: string;
  subject: Subject;
  changes: Change[];
  /** A price of the action, such as PM: it is undone only with the whole card. */
  cost?: boolean;
}

/** Thrown when another GM has taken over in mid-command. The sender then asks that one. */
export class Handover extends Error {}

export function checkExecutor(): void {
  if (game.users.activeGM && !game.user.isActiveGM) throw new Handover();
}

/** The result of a write to an actor, or null if it failed because the actor was deleted meanwhile. */
export const unlessDeleted = <T>({ uuid }: Subject, writing: Promise<T>): Promise<T | null> =>
  writing.catch((error: unknown) => {
    if (actorAt(uuid)) throw error;
    return null;
  });

function linesOf(step: Step): Line[] {
  if ("path" in step) {
    const { path, from, to } = step;
    const shown = typeof from === "number" && typeof to === "number" && (step.op === "add" || !step.item);
    return shown ? [{ path, from, to }] : [];
  }
  const { name, statuses = [], flags = {} } = step.data as { name: string; statuses?: string[]; flags?: object };
  return [{ gained: step.op === "create", name, statuses, named: Boolean(flagOf({ flags }, "named")) }];
}

/** A card that the executor is changing. Nothing of it is stored until `save`. */
export class EditableCard<S = unknown> extends Card<S> {
  constructor(
    message: ChatMessage,
    readonly sender: User,
    /** The narrator chose to overrule. */
    readonly forced = false,
  ) {
    super(message, structuredClone(message._source.system) as CardModel);
    if (!message.canUserModify(game.user, "update")) throw new Refusal("Notice.NoNarrator");
  }

  /** Posts a card that this one caused. */
  readonly follow: Follow = (...args) => followerOf(this.id)(...args);

  /** Refuses on a rule's behalf, unless the narrator has overruled it. */
  refuse(key: TextKey, slots?: Slots): void {
    if (!this.forced) throw new Refusal(key, slots, true);
  }

  /** Applies to each actor, once for each key. If any of them cannot be changed, none is. */
  async apply(...applications: Application[]): Promise<void> {
    const pending = applications.filter(({ key }) => !this.applied(key));
    const jobs = pending.map((application) => ({ ...application, actor: this.reach(application.subject) }));
    for (const { key, subject, changes, cost = false, actor } of jobs) {
      checkExecutor();
      const about = { id: this.nextId(key, actor), by: this.sender.id ?? "", cost };
      const receipt = await unlessDeleted(subject, applyChanges(actor, changes, about));
      if (receipt) await this.record(actor, receipt, { key, subject });
      // With several, what was done to the others must still reach the ledger.
      else if (jobs.length === 1) requireActor(subject, this.sender);
    }
  }

  /** Enters a receipt in the ledger, and lets what follows from it happen. */
  async record(actor: Actor, receipt: Receipt, about: Pick<Entry, "key" | "subject">): Promise<void> {
    const { id, by, cost, undone, steps } = receipt;
    const idle = steps.every((step) => step.op === "add" && step.from === step.to);
    this.data.ledger.push({ id, by, cost, undone, idle, lines: steps.flatMap(linesOf), ...about });
    if (undone) return;
    for (const reaction of reactionsFor(actor)) await reaction.after?.(shiftOf(actor, receipt), followerOf(id));
    announce("applied", { actor, message: this.message, receipt });
  }

  /** The next id under a key. The actor has the last word, in case the card missed a write or was tampered with. */
  private nextId(key: string, actor: Actor): string {
    let count = this.data.ledger.filter((entry) => entry.key === key).length;
    while (findReceipt(actor, `${this.id}.${key}.${count}`)?.undone) count++;
    return `${this.id}.${key}.${count}`;
  }

  /** The actor to change, if this executor can change it for this sender. */
  reach(subject: Subject): Actor {
    const actor = requireActor(subject, this.sender);
    if (!actor.isOwner) throw new Refusal("Notice.NoNarrator");
    // What a player does to someone else's actor is done where the narrator can see it.
    if (!controls(subject.uuid, this.sender) && !canRead(this.message, game.user)) throw new Refusal("Notice.Unseen");
    return actor;
  }

  markVoided(): void {
    this.data.voided = true;
  }

  markOpened(): void {
    this.data.unopened = false;
  }

  /** Whether a request was already carried out. It is remembered in the same write as its result. */
  hasSeen(request: string): boolean {
    return this.data.requests.includes(request);
  }

  async save(request?: string): Promise<void> {
    if (sameJson(this.data, this.message._source.system)) return;
    checkExecutor();
    const { state, ledger, voided, unopened } = this.data;
    const requests = [...this.data.requests, ...(request ? [request] : [])].slice(-12);
    await write(this.message, { system: { state, ledger, voided, unopened, requests } });
  }
}

/** Changes a card from code that already runs in the executor's queue, where `send` would wait for ever. */
export async function editCard<S>(
  card: Card<S>,
  edit: (draft: EditableCard<S>) => void | Promise<void>,
): Promise<void> {
  const draft = new EditableCard<S>(card.message, game.user);
  await edit(draft);
  await draft.save();
}

/** Posts a card from the executor, once for each cause and key, and runs its `open` command. Public by default. */
export type Follow = <S>(key: string, kind: CardKind<S>, posting: Posting<S>) => Promise<void>;

export const followerOf =
  (cause: string): Follow =>
  async (key, kind, posting) => {
    const id = stableId(`${cause}.${key}`);
    const card =
      cardOf(game.messages.get(id), kind) ?? (await createCard(kind, { mode: "public", ...posting, cause }, id));
    if (card.voided) return;
    await editCard(card, (draft) => {
      draft.markOpened();
      return kind.commands?.open?.run(draft, {});
    });
  };
