/** Counts what this client has under way, so that a macro or a test can wait for the end of it. */

const underWay = { work: 0, actions: 0, questions: 0 };
const watchers: (() => void)[] = [];

function change(kind: keyof typeof underWay, by: number): void {
  underWay[kind] += by;
  for (const watcher of watchers.splice(0)) watcher();
}

function count<T>(kind: keyof typeof underWay, promise: Promise<T>): Promise<T> {
  change(kind, 1);
  return promise.finally(() => change(kind, -1));
}

/** Work that ends by itself: it must never wait for the user. */
export const trackWork = <T>(work: Promise<T>): Promise<T> => count("work", work);

/** What a click or a macro started, which may stop to ask something. */
export const trackAction = <T>(action: Promise<T>): Promise<T> => count("actions", action);

/** A window's answer that an action awaits. Nothing tells which action that is, so none counts until it comes. */
export const waitForUser = <T>(answer: Promise<T>): Promise<T> => count("questions", answer);

const after = (milliseconds: number): Promise<unknown> => new Promise((resolve) => setTimeout(resolve, milliseconds));

/** `setTimeout`, for work that is under way from now until the task has ended. */
export const later = (task: () => unknown, milliseconds = 0): void => void trackWork(after(milliseconds).then(task));

/** Gives a function that runs the task once its calls have stopped for so long. */
export function debounced(task: () => unknown, milliseconds: number): () => void {
  let calls = 0;
  return () => {
    const call = ++calls;
    later(() => call === calls && task(), milliseconds);
  };
}

const isBusy = (): boolean => underWay.work > 0 || (underWay.actions > 0 && underWay.questions === 0);

/** Resolves when nothing is under way, or what is waits for the user. Tracked work must never await this. */
export async function workDone(): Promise<void> {
  do {
    while (isBusy()) await new Promise<void>((resolve) => watchers.push(resolve));
    // Whoever awaited the work that has just ended gets the time to start more.
    await after(0);
  } while (isBusy());
}
