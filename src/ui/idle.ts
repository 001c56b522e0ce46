import { workDone } from "#host/work.ts";
import { dueRedraw } from "./cards/redraw.ts";

/** Resolves when this client has nothing left to carry out, send or store, and its cards are current. */
export async function idle(): Promise<void> {
  await workDone();
  for (let redraw = dueRedraw(); redraw; redraw = dueRedraw()) {
    await redraw;
    await workDone();
  }
}
