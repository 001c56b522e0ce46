import type { Loose } from "../../common/types.ts";
import { guarded } from "./env.ts";

type Callback = (...args: Loose[]) => unknown;

const events: Record<string, { id: number; fn: Callback; once: boolean }[]> = {};
let lastId = 0;

function run(hook: string, args: unknown[], stoppable: boolean): boolean {
  for (const { id, fn, once } of [...(events[hook] ?? [])]) {
    if (once) Hooks.off(hook, id);
    if (guarded(() => fn(...args)) === false && stoppable) return false;
  }
  return true;
}

export const Hooks = {
  events,
  on(hook: string, fn: Callback, { once = false } = {}): number {
    (events[hook] ??= []).push({ id: ++lastId, fn, once });
    return lastId;
  },
  once: (hook: string, fn: Callback): number => Hooks.on(hook, fn, { once: true }),
  off(hook: string, which: number | Callback): void {
    const index = events[hook]?.findIndex(({ id, fn }) => id === which || fn === which) ?? -1;
    if (index >= 0) events[hook]?.splice(index, 1);
  },
  call: (hook: string, ...args: unknown[]): boolean => run(hook, args, true),
  callAll: (hook: string, ...args: unknown[]): boolean => run(hook, args, false),
};
