/** dist/forecast-worker.js: plays a share of a forecast's fights, on the same engine and rules as the page. */
import { AGE } from "#age/game.ts";
import { ALPHA } from "#alpha/game.ts";
import type { Answer, Job } from "#features/battle/forecast-workers.ts";
import { Forecast } from "#engine/battle/forecast.ts";

let forecast: Forecast;

onmessage = ({ data }: MessageEvent<Job>): void => {
  if (Array.isArray(data)) postMessage(data.map((index) => [index, forecast.endingOf(index)]) satisfies Answer);
  else forecast = new Forecast({ ...data, game: data.game === AGE.id ? AGE : ALPHA });
};
