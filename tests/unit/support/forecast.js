import { SIMULATION as AGE_SIMULATION } from "#age/battle/rules/simulation.ts";
import { SIMULATION as ALPHA_SIMULATION } from "#alpha/battle/rules/simulation.ts";
import { AGE } from "#age/game.ts";
import { DEFAULT_SETTINGS as AGE_SETTINGS } from "#age/rules/settings.ts";
import { ALPHA } from "#alpha/game.ts";
import { DEFAULT_SETTINGS as ALPHA_SETTINGS } from "#alpha/rules/settings.ts";
import { Forecast } from "#engine/battle/forecast.ts";
import { STUNTS, readyMade } from "./packs.js";
import { mouldsFor } from "./summons.js";

/** A forecast of characters in memory, with so many fights played. */
export function forecastOf(heroes, foes, fights, { settings, ...more } = {}) {
  const [game, simulation, usual] = heroes[0].type.startsWith("age")
    ? [AGE, AGE_SIMULATION, AGE_SETTINGS]
    : [ALPHA, ALPHA_SIMULATION, ALPHA_SETTINGS];
  const forecast = new Forecast({
    game,
    simulation,
    settings: { ...usual, ...settings },
    sides: { heroes, foes },
    moulds: mouldsFor(game, [...heroes, ...foes]),
    seed: 1,
    ...more,
  });
  while (forecast.fights < fights) forecast.next();
  return forecast;
}

/** FORECAST_DEPTH=10 plays ten times the fights, and with every adversary, spell and power. */
export const DEPTH = Number(process.env.FORECAST_DEPTH ?? 1);

export const suppliesOf = (game, characters) =>
  game === "age" ? Object.fromEntries(characters.map(({ id }) => [id, { offers: STUNTS }])) : {};

const made = {};

/** A game's ready heroes against so many of some ready adversaries, with what the table would fetch for them. */
export function readyLineup(game, counts) {
  const [heroes, adversaries] = (made[game] ??= ["heroes", "adversaries"].map((pack) => readyMade(`${game}-${pack}`)));
  const foes = Object.entries(counts).flatMap(([name, count]) => Array(count).fill(adversaries[name]));
  return { heroes: Object.values(heroes), foes, supplies: suppliesOf(game, [...Object.values(heroes), ...foes]) };
}
