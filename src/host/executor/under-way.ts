/**
 * The order that the executor is carrying out is noted in a world setting, which only a narrator can write. If its tab
 * closes midway, the next executor runs the order again. The card remembers an order that was finished, so the note
 * never needs clearing after one.
 */
import type { Data } from "#engine/system.ts";
import { defineSetting } from "#host/settings.ts";

export interface Order {
  card: string;
  command: string;
  args: Data;
  force: boolean;
}

export interface Running {
  id: string;
  order: Order;
  /** A user's id. */
  sender: string;
  /** The world time at which it was first run. */
  began: number;
}

export const underWay = defineSetting("underWay", { default: "", hidden: true });

export const lastOrder = (): Running | undefined => JSON.parse(underWay.get() || "null") ?? undefined;

/** One run of an order. */
export class OrderNote {
  readonly running: Running;
  /** An earlier run of it got as far as writing. */
  readonly isAgain: boolean;
  private noting?: Promise<unknown>;

  constructor(id: string, order: Order, sender: User) {
    const last = lastOrder();
    this.isAgain = last?.id === id && last.order.card === order.card;
    const began = last && this.isAgain ? last.began : game.time.worldTime;
    this.running = { id, order, sender: sender.id ?? "", began };
  }

  get name(): string {
    return `${this.running.order.card}:${this.running.id}`;
  }

  get isKept(): boolean {
    return Boolean(this.noting);
  }

  /** Before the order's first write to anything but its card. It travels beside that write, and so delays nothing. */
  keep(): void {
    if (game.user.isGM) this.noting ??= underWay.set(JSON.stringify(this.running)).catch(console.error);
  }

  async stored(): Promise<void> {
    await this.noting;
  }

  /** An order that failed has had its answer, and must not be carried out on some later day. */
  async drop(): Promise<void> {
    await this.noting;
    if (lastOrder()?.id === this.running.id && game.user.isGM) await underWay.set("");
  }
}
