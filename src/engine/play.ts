import type { Change, Receipt, Step } from "./change.ts";
import type { Character } from "./character.ts";
import type { Game } from "./game.ts";
import { Plan, meets } from "./plan.ts";
import { Impossible, present, type Application } from "./procedure.ts";
import { blowOf } from "#engine/powers/due.ts";
import { fightOf, type Snapshot } from "./snapshot.ts";
import { without } from "./undo.ts";

/** Of how many actions a character keeps the receipts, and so how far back its changes can be undone. */
export const ACTIONS_KEPT = 100;
/** A few actions that go on and on must not make the character grow without end. */
const MOST_RECEIPTS = 1000;

const NO_CHANGES: Change[] = [];

/** The card that a receipt or a ledger entry belongs to. */
export const cardIdOf = (id: string): string => id.split(".", 1)[0] ?? "";

/** Those of a history, oldest first, that are still to be kept. One action may leave any number of them. */
export function receiptsKept<R extends Receipt>(history: R[]): R[] {
  if (history.length <= ACTIONS_KEPT) return history;
  const actions = new Set<string>();
  const tooOld = history.findLastIndex(({ id, action }) => actions.add(action ?? cardIdOf(id)).size > ACTIONS_KEPT);
  return history.slice(Math.max(tooOld + 1, history.length - MOST_RECEIPTS));
}

/** What a host must store for one character, all at once. */
export interface Write<C extends Character = Character> {
  /** The receipt's id, or the one given to a change that keeps none. */
  id: string;
  before: C;
  /** After an edit by hand, the character as that left it: `before` is from before the edit. */
  edited?: C;
  /** The steps of that edit. */
  typed?: readonly Step[];
  after: C;
  steps: Step[];
  tags: string[];
  /** New or rewritten, the one that this write is about first. */
  receipts: Receipt[];
}

export type Settled<C extends Character = Character> = Pick<Plan<C>, "character" | "steps" | "tags">;

/** Who asks for a change. Without `by`, it is bookkeeping and keeps no receipt. */
export interface Asker extends Partial<Pick<Receipt, "by" | "cost" | "locked" | "cause" | "action">> {
  id: string;
}

/** Applies, settles and undoes changes on the characters of a snapshot. Both hosts do all of that through this. */
export class Play<C extends Character = Character, Settings = unknown> {
  readonly characters: Map<string, C>;
  snapshot: Snapshot<C, Settings>;
  writes: Write<C>[] = [];
  /** Told of each write as it is made. */
  onStore?(write: Write<C>): void;
  private readonly histories = new Map<string, Receipt[]>();

  constructor(
    readonly game: Game<C, Settings>,
    snapshot: Snapshot<C, Settings>,
    /** A character's stored receipts, oldest first. */
    private readonly stored: (who: string) => readonly Receipt[] = () => [],
  ) {
    this.characters = new Map(snapshot.characters);
    this.snapshot = { ...snapshot, characters: this.characters };
  }

  receiptsOf(who: string): Receipt[] {
    let history = this.histories.get(who);
    if (!history) this.histories.set(who, (history = [...this.stored(who)]));
    return history;
  }

  /** Whether an application is still to be made. Earlier ones of the same result may have settled its character. */
  isDue({ who, changes, optional }: Application): boolean {
    const character = this.characters.get(who);
    return character !== undefined && (!optional || meets(character, changes));
  }

  /** Applies changes and settles, once for an id. Gives the receipt, if one is kept. */
  apply(who: string, changes: Change[], asker: Asker): Receipt | undefined {
    const earlier = asker.by !== undefined && this.receiptsOf(who).find(({ id }) => id === asker.id);
    if (earlier) {
      // A host that was cut off may not have reached the others.
      this.settleDependents(who, asker);
      return earlier;
    }
    const before = present(this.snapshot, who);
    if (!meets(before, changes)) throw new Impossible("Notice.Outdated");
    return this.keep(before, this.settled(before, changes, asker.id), changes, asker);
  }

  /** What some changes come to, with all that must follow. A host that has worked that out before may replace this. */
  settled(before: C, changes: Change[], id: string): Settled<C> {
    return new Plan(this.game, this.snapshot, before, id).add(changes).settle();
  }

  /** Settles a character after steps that were made by hand. */
  settleEdit(before: C, done: readonly Step[], id: string): void {
    const edited = present(this.snapshot, before.id);
    const plan = new Plan(this.game, this.snapshot, edited, id, before);
    plan.tags.push("byHand");
    const { character: after, steps, tags } = plan.settle(done);
    this.store({ id, before, edited, typed: done, after, steps, tags, receipts: [] });
    this.settleDependents(before.id, { id });
  }

  /** Settles everyone, as after the clock moved or someone was deleted. */
  settleAll(asker: Asker, only?: readonly string[]): void {
    // What is kept up on someone, and acts each turn, gets its last turn before its keeper's effect runs out.
    const isDrained = ({ effects }: C): number => Number(effects.some(({ flags }) => flags.acted && flags.source));
    const all = [...this.characters.values()].sort((a, b) => isDrained(b) - isDrained(a));
    for (const { id } of all) if (only?.includes(id) ?? true) this.settle(id, asker);
  }

  /** Undoes a receipt, once, with whatever followed from it on other characters. */
  undo(who: string, id: string): void {
    this.reverse(who, id, true);
  }

  /** Undoes what followed by itself from a card or a receipt, and is no longer called for. */
  undoCaused(causes: readonly string[], amended: readonly string[] = []): void {
    for (const who of this.characters.keys()) {
      for (const { id, cause, changes } of this.receiptsOf(who).toReversed()) {
        // A blow that was only amended still struck, so the rules that it set off stand.
        if (cause && (causes.includes(cause) || (amended.includes(cause) && !changes.length)))
          this.reverse(who, id, false);
      }
    }
  }

  private reverse(who: string, id: string, asked: boolean): void {
    const standing = this.receiptsOf(who).filter(({ undone }) => !undone);
    const receipt = standing.find((one) => one.id === id);
    // A host that was cut off may have undone it, and not yet what followed from it.
    if (!receipt) return this.undoCaused([id]);
    const before = present(this.snapshot, who);
    const { character: after, steps, rewritten } = without(this.game, this.snapshot, before, standing, receipt);
    if (!asked && !steps.length) return;
    const receipts = [{ ...receipt, undone: true }, ...rewritten];
    this.store({ id: `${id}.undo`, before, after, steps, tags: ["undo"], receipts });
    this.undoCaused(
      [id, ...rewritten.flatMap((one) => (one.lapsed ? one.id : []))],
      rewritten.map((one) => one.id),
    );
    // What falls now does so because of a later receipt, or because the undone one was its source.
    const later = rewritten.at(-1);
    this.settleDependents(who, later ? { ...later, id: `${id}.undo` } : { id: `${id}.undo` }, later?.id);
  }

  private settle(who: string, asker: Asker): void {
    const before = present(this.snapshot, who);
    const plan = new Plan(this.game, this.snapshot, before, asker.id).settle();
    if (plan.steps.length) this.keep(before, plan, [], asker);
  }

  private settleDependents(who: string, { id, by, action }: Asker, cause = id): void {
    for (const other of this.characters.values()) {
      if (!other.effects.length || other.id === who) continue;
      if (!other.effects.some(({ flags }) => flags.source?.who === who)) continue;
      const settled = this.settled(other, NO_CHANGES, `${id}~`);
      if (settled.steps.length) this.keep(other, settled, [], { id: `${id}~`, by, cause, action });
    }
  }

  private keep(
    before: C,
    { character: after, steps, tags }: Settled<C>,
    changes: Change[],
    asker: Asker,
  ): Receipt | undefined {
    const { by, cost = false, locked, cause, action } = asker;
    let receipt: Receipt | undefined;
    if (by !== undefined) {
      const history = this.receiptsOf(before.id);
      const order = (history.at(-1)?.order ?? -1) + 1;
      const id = history.some((one) => one.id === asker.id) ? `${asker.id}~${order}` : asker.id;
      const about = { id, order, actor: before.id, by, at: this.snapshot.clock.now, cost };
      const fight = fightOf(this.snapshot, before.id)?.id;
      receipt = {
        ...about,
        ...(fight && { fight }),
        ...(locked && { locked }),
        ...(cause && { cause }),
        ...(action && { action }),
        changes,
        steps,
        tags,
        undone: false,
      };
    }
    // A blow that changes nothing may still set rules off.
    if (receipt || steps.length || blowOf({ tags }))
      this.store({ id: asker.id, before, after, steps, tags, receipts: receipt ? [receipt] : [] });
    if (steps.length) this.settleDependents(before.id, asker, receipt?.id);
    return receipt;
  }

  private store(write: Write<C>): void {
    this.characters.set(write.after.id, write.after);
    this.writes.push(write);
    this.onStore?.(write);
    for (const receipt of write.receipts) {
      const history = this.receiptsOf(write.after.id);
      const index = history.findIndex(({ id }) => id === receipt.id);
      if (index >= 0) history[index] = receipt;
      else if (history.push(receipt) > ACTIONS_KEPT) this.histories.set(write.after.id, receiptsKept(history));
    }
  }
}
