/** dist/forecast-worker.js: plays a share of a forecast's fights, on the same engine and rules as the page. */
import type { Answer, Job } from "#features/battle/forecast-workers.ts";
import type { Simulation } from "#engine/battle/fighting.ts";
import { Forecast, type Lineup } from "#engine/battle/forecast.ts";
import type { Game } from "#engine/game.ts";

/** Each of these files has one export. */
const GAMES = import.meta.glob<Record<string, Game>>("./games/*/game.ts", { eager: true });
const SIMULATIONS = import.meta.glob<Record<string, Simulation>>("./games/*/battle/rules/simulation.ts", {
  eager: true,
});

function partsOf(id: string): Pick<Lineup, "game" | "simulation"> {
  const [game] = Object.values(GAMES[`./games/${id}/game.ts`] ?? {});
  const [simulation] = Object.values(SIMULATIONS[`./games/${id}/battle/rules/simulation.ts`] ?? {});
  if (!game || !simulation) throw new Error(`There is no game ${id}.`);
  return { game, simulation };
}

let forecast: Forecast;

onmessage = ({ data }: MessageEvent<Job>): void => {
  if (Array.isArray(data)) postMessage(data.map((index) => [index, forecast.endingOf(index)]) satisfies Answer);
  else forecast = new Forecast({ ...data, ...partsOf(data.game) });
};
