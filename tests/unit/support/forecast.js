import { SIMULATION as AGE_SIMULATION } from "#age/battle/rules/simulation.ts";
import { SIMULATION as ALPHA_SIMULATION } from "#alpha/battle/rules/simulation.ts";
import { AGE } from "#age/game.ts";
import { DEFAULT_SETTINGS as AGE_SETTINGS } from "#age/rules/settings.ts";
import { ALPHA } from "#alpha/game.ts";
import { DEFAULT_SETTINGS as ALPHA_SETTINGS } from "#alpha/rules/settings.ts";
import { Forecast } from "#engine/battle/forecast.ts";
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
