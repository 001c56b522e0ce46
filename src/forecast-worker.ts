/** dist/forecast-worker.js: plays a share of a forecast's fights, on the same engine and rules as the page. */
import type { Answer, Job } from "#features/battle/forecast-workers.ts";
import { Forecast } from "#engine/battle/forecast.ts";
import type { Game } from "#engine/game.ts";

/** Each `game.ts` exports its game and nothing else. */
const MODULES = import.meta.glob<Record<string, Game>>("./games/*/game.ts", { eager: true });

function gameWithId(id: string): Game {
  const [found] = Object.values(MODULES[`./games/${id}/game.ts`] ?? {});
  if (!found) throw new Error(`There is no game ${id}.`);
  return found;
}

let forecast: Forecast;

onmessage = ({ data }: MessageEvent<Job>): void => {
  if (Array.isArray(data)) postMessage(data.map((index) => [index, forecast.endingOf(index)]) satisfies Answer);
  else forecast = new Forecast({ ...data, game: gameWithId(data.game) });
};
