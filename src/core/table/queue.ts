let tail: Promise<unknown> = Promise.resolve();

/** Runs tasks one at a time, so that each sees what the last one wrote. A task must never await another. */
export function enqueue<T>(task: () => Promise<T>): Promise<T> {
  const result = tail.then(task);
  tail = result.catch(() => undefined);
  return result;
}

/** Queues a task on the active GM alone, for events that every client hears. */
export function onNarrator(task: () => Promise<void>): void {
  if (game.user.isActiveGM) enqueue(task).catch(console.error);
}
