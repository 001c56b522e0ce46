import type { Ruleset } from "#host/ruleset.ts";
import type { PasteGame } from "./common/game.ts";

const GAMES = import.meta.glob<PasteGame>("./*/paste/game.ts", { eager: true, import: "default" });

/** A ruleset's reader and writer of stat blocks, which is in the folder named by its id. */
export function pasteGame({ id }: Ruleset): PasteGame {
  const game = GAMES[`./${id}/paste/game.ts`];
  if (!game) throw new Error(`The ruleset ${id} has no stat blocks.`);
  return game;
}
