import type { Ruleset } from "#host/ruleset.ts";
import age from "./age/paste/game.ts";
import alpha from "./alpha/paste/game.ts";
import type { PasteGame } from "./paste/game.ts";

const GAMES: Record<string, PasteGame> = { age, alpha };

/** A ruleset's reader and writer of stat blocks. */
export function pasteGame({ id }: Ruleset): PasteGame {
  const game = GAMES[id];
  if (!game) throw new Error(`The ruleset ${id} has no stat blocks.`);
  return game;
}
