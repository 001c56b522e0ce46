import type { Data } from "../../../common/types.ts";
import { guarded } from "../env.ts";
import { Hooks } from "../hooks.ts";
import { strict } from "../strict.ts";

type Listener = (event: Data) => unknown;

const listeners = new Map<string, Set<Listener>>();

/** Tells the screen that something on the map which is no document has changed. */
export const redraw = (): void => void Hooks.callAll("table.map");

/** The pointer's events, and the view: `pivot` is its centre. */
export const stage: Data = strict(
  {
    pivot: { x: 0, y: 0 },
    scale: { x: 1, y: 1 },
    on: (name: string, fn: Listener) => void listeners.set(name, new Set(listeners.get(name)).add(fn)),
    off: (name: string, fn: Listener) => void listeners.get(name)?.delete(fn),
    emit(name: string, event: Data) {
      for (const listener of [...(listeners.get(name) ?? [])]) guarded(() => listener(event));
    },
  },
  "canvas.stage",
);

/** Something that Foundry itself has the user place, on v14. */
export interface Placement {
  /** An unsaved region or token. */
  preview: Data;
  move(event: Data): void;
  turn?(degrees: number): void;
}

/** A click places it, a right click skips it, and Escape gives up the whole call. */
export type Outcome = "placed" | "skipped" | "cancelled";

export const placing: { now: (Placement & { end(outcome: Outcome): void }) | null } = { now: null };

export async function place(placement: Placement): Promise<Outcome> {
  placing.now?.end("cancelled");
  return new Promise((resolve) => {
    const end = (outcome: Outcome): void => {
      placing.now = null;
      redraw();
      resolve(outcome);
    };
    placing.now = { ...placement, end };
    redraw();
  });
}

export function refuseUnknown(options: Data, call: string): void {
  const [unknown] = Object.keys(options);
  if (unknown) throw new Error(`The practice table has no option ${unknown} for ${call}.`);
}
