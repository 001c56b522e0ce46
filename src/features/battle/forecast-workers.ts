/**
 * Workers that share a forecast's fights with the page. They play from the last fight down and the page from the first
 * up, so the page never waits for one, and one that cannot start costs nothing but speed.
 */
import type { Ending, Forecast, Lineup } from "#engine/battle/forecast.ts";
import { SYSTEM_ID } from "#engine/system.ts";

/** A worker is sent the lineup once, with its game's id, and then lists of fights. It answers each with their endings. */
export type Job = (Omit<Lineup, "game" | "simulation"> & { game: string }) | number[];
export type Answer = [index: number, ending: Ending][];

/** Fewer fights than this are over before a worker is of use. */
const FIGHTS_A_WORKER = 500;
const MOST_WORKERS = 7;
const BATCH = 25;

/** Starts a worker for each spare core, towards so many fights in all. Gives the function that stops them. */
export function hireWorkers(forecast: Forecast, fights: number): () => void {
  const spare = navigator.hardwareConcurrency - 1;
  const length = Math.min(spare, MOST_WORKERS, Math.floor((fights - forecast.fights) / FIGHTS_A_WORKER));
  let last = fights;
  const batch = (): Job => Array.from({ length: Math.min(BATCH, last) }, () => --last);
  const workers = Array.from({ length }, () => {
    const worker = new Worker(`systems/${SYSTEM_ID}/forecast-worker.js`, { type: "module" });
    worker.onmessage = ({ data }: MessageEvent<Answer>) => {
      for (const [index, ending] of data) forecast.count(index, ending);
      if (last) worker.postMessage(batch());
    };
    const { game, simulation: _simulation, ...data } = forecast.lineup;
    worker.postMessage({ ...data, game: game.id } satisfies Job);
    // Two, so that it has work while the page is busy with its own.
    for (const job of [batch(), batch()]) worker.postMessage(job);
    return worker;
  });
  return () => workers.forEach((worker) => worker.terminate());
}
