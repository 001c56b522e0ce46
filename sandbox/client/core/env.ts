import type { Data, Generation } from "../../common/types.ts";
import { strict } from "./strict.ts";

/** The page's globals, for what the UI half and the system put there. */
export const host = globalThis as Data;

export const state = { generation: 14 as Generation, documentsReady: false };

export const game = strict<Data>({}, "game");
export const CONFIG = strict<Data>({}, "CONFIG");

export const isV14 = (): boolean => state.generation >= 14;

export function deprecated(what: string): void {
  console.warn(`${what} is deprecated in v14.`);
}

/** Shows a failed write to the user, as Foundry does whether or not the caller handles it. */
export function notify(error: unknown): void {
  host.ui.notifications?.error((error as Error).message);
}

/** Runs a package's callback. A fault in it is logged, and does not stop the host. */
export function guarded<T>(run: () => T): T | undefined {
  try {
    return run();
  } catch (error) {
    console.error(error);
  }
}
