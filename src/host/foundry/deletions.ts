/**
 * A narrator may clear the chat or end a fight while the executor still has something to write there. Foundry shows an
 * error for a write that reaches the server after the deletion, so such a write waits to see whether it is still wanted.
 */
const underWay = new Set<Promise<unknown>>();

/** Notes a deletion of messages or combats that this client has asked for, until it is answered. */
export function noteDeletion<T>(deletion: Promise<T>): Promise<T> {
  underWay.add(deletion);
  return deletion.finally(() => underWay.delete(deletion));
}

const isDeleted = (document: ChatMessage | Combat): boolean =>
  !(document.documentName === "Combat" ? game.combats : game.messages).has(document.id ?? "");

/** Makes a write to a message or a combat, unless it is deleted first. */
export async function unlessDeleted(document: ChatMessage | Combat, write: () => Promise<unknown>): Promise<unknown> {
  // A module may refuse the deletion, so the write is not dropped before the answer.
  while (underWay.size) await Promise.allSettled(underWay);
  if (isDeleted(document)) return undefined;
  return write().catch((error: unknown) => {
    if (!isDeleted(document)) throw error;
  });
}
