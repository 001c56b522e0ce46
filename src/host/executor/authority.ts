/**
 * One executor changes cards and actors: the active GM or, with none online, the user who asks. Orders travel by
 * the system's socket, because there the server names the sender; a v13 query would not.
 */
import { Handover } from "./editable-card.ts";
import { execute } from "./execute.ts";
import type { Order } from "./under-way.ts";
import { Refusal } from "#host/notices.ts";
import { confirmExecutor, isExecutor } from "./tabs.ts";
import { enqueue } from "./queue.ts";
import { SYSTEM_ID } from "#engine/system.ts";
import type { Slots } from "#host/text.ts";
import { trackWork } from "#host/work.ts";

const CHANNEL = `system.${SYSTEM_ID}`;
/** An unanswered order is sent again this often, to whoever is the executor by then, and given up after TRIES. */
const RETRY_MS = 1500;
const TRIES = 20;

interface Reply {
  reply: string;
  refusal?: { key: TextKey; slots: Slots; byRule: boolean };
}

const waiting = new Map<string, (reply: Reply) => void>();
const running = new Set<string>();

function sendToNarrator(order: Order, id: string): Promise<Reply | null> {
  return new Promise<Reply | null>((resolve) => {
    waiting.set(id, resolve);
    setTimeout(resolve, RETRY_MS, null);
    game.socket.emit(CHANNEL, { id, order });
  }).finally(() => waiting.delete(id));
}

/** Has an order carried out once, however many times it must be sent, or throws why it was not. */
export async function request(order: Order): Promise<void> {
  const id = foundry.utils.randomID();
  for (let tries = 0; tries < TRIES; tries++) {
    if (game.users.activeGM && !isExecutor() && !(await confirmExecutor())) {
      const reply = await trackWork(sendToNarrator(order, id));
      if (reply?.refusal) throw new Refusal(reply.refusal.key, reply.refusal.slots, reply.refusal.byRule);
      if (reply) return;
      continue;
    }
    try {
      return await enqueue(() => execute(order, id, game.user));
    } catch (error) {
      if (!(error instanceof Handover)) throw error;
    }
  }
  throw new Refusal("Notice.NoAnswer");
}

async function serve(id: string, order: Order, sender: User): Promise<void> {
  const reply: Reply = { reply: id };
  try {
    await enqueue(() => execute({ ...order, args: { ...order.args } }, id, sender));
  } catch (error) {
    if (error instanceof Handover) return;
    if (!(error instanceof Refusal)) console.error(error);
    const { key, slots, byRule } = error instanceof Refusal ? error : new Refusal("Notice.Unexpected");
    reply.refusal = { key, slots, byRule };
  } finally {
    running.delete(id);
  }
  game.socket.emit(CHANNEL, reply);
}

export function listen(): void {
  game.socket.on(CHANNEL, (payload: Partial<Reply & { id: string; order: Order }> | null, senderId: string) => {
    const sender = game.users.get(senderId);
    if (!sender || !payload) return;
    const { id, order, reply } = payload;
    if (reply && sender.isGM) waiting.get(reply)?.(payload as Reply);
    if (typeof id !== "string" || !order || !game.user.isActiveGM || running.has(id)) return;
    running.add(id);
    void confirmExecutor().then((leads) => (leads ? serve(id, order, sender) : void running.delete(id)));
  });
}
