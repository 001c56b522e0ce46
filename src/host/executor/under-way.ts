/**
 * The order that the executor is carrying out is noted in a world setting, which only a narrator can write. If its tab
 * closes midway, the next executor runs the order again. The card remembers an order that was finished, so the note
 * never needs clearing after one. With no narrator online a player changes only their own cards, and the note lies on
 * the card until the write that finishes the order.
 */
import { SYSTEM_ID, type Data } from "#engine/system.ts";
import { flagOf, write } from "#host/foundry/documents.ts";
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

/** The order that a card's author left unfinished. They could have written any, so it is theirs and about that card. */
export function orderOn(message: ChatMessage | undefined): Running | undefined {
  const noted = JSON.parse(String((message && flagOf(message, "underWay")) || "null")) as Running | null;
  if (!message?.id || !noted) return undefined;
  const order = { ...noted.order, card: message.id, args: { ...noted.order.args } };
  return { id: String(noted.id), order, sender: message.author?.id ?? "", began: game.time.worldTime };
}

/** The update that puts a note on a card, or takes it off. */
export const noting = (running?: Running): Data => ({
  [`flags.${SYSTEM_ID}.underWay`]: running ? JSON.stringify(running) : "",
});

/** The note of an order goes with its card. */
export async function forgetOrderOn(card: string | null): Promise<void> {
  if (lastOrder()?.order.card === card) await underWay.set("");
}

/** One run of an order. */
export class OrderNote {
  readonly running: Running;
  /** An earlier run of it got as far as writing. */
  readonly isAgain: boolean;
  private readonly message?: ChatMessage;
  private noting?: Promise<unknown>;

  constructor(id: string, order: Order, sender: User) {
    this.message = game.messages.get(order.card);
    const earlier = [lastOrder(), orderOn(this.message)].find((one) => one?.id === id && one.order.card === order.card);
    this.isAgain = Boolean(earlier);
    this.running = { id, order, sender: sender.id ?? "", began: earlier?.began ?? game.time.worldTime };
  }

  get name(): string {
    return `${this.running.order.card}:${this.running.id}`;
  }

  get isKept(): boolean {
    return Boolean(this.noting);
  }

  /** Before the order's first write to anything but its card. It travels beside that write, and so delays nothing. */
  keep(): void {
    const { message, running } = this;
    if (!message || this.noting) return;
    const written = game.user.isGM ? underWay.set(JSON.stringify(running)) : write(message, noting(running));
    this.noting = written.catch(console.error);
  }

  /** Whether the card has this note, or is about to. */
  get isOnCard(): boolean {
    return (this.isKept && !game.user.isGM) || orderOn(this.message)?.id === this.running.id;
  }

  async stored(): Promise<void> {
    await this.noting;
  }

  /** An order that failed has had its answer, and must not be carried out on some later day. */
  async drop(): Promise<void> {
    await this.noting;
    if (lastOrder()?.id === this.running.id && game.user.isGM) await underWay.set("");
    const message = game.messages.get(this.running.order.card);
    if (message && orderOn(message)?.id === this.running.id) await write(message, noting());
  }
}
