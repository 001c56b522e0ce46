import { confirmExecutor, isExecutor } from "./tabs.ts";
import { trackWork } from "#host/work.ts";

let tail: Promise<unknown> = Promise.resolve();

/** Runs tasks one at a time, so that each sees what the last one wrote. A task must never await another. */
export function enqueue<T>(task: () => Promise<T>): Promise<T> {
  const result = trackWork(tail.then(task));
  tail = result.catch(() => undefined);
  return result;
}

/** Queues a task on the executor alone, for events that every client hears. */
export function onNarrator(task: () => Promise<unknown>): void {
  const start = (): void => void enqueue(task).catch(console.error);
  if (isExecutor()) start();
  else void confirmExecutor().then((leads) => leads && start());
}
