import { hasStatus, poolOf } from "../../core/engine/character.ts";
import type { Game } from "../../core/engine/game.ts";
import { prepare, type AgeCharacter } from "./character.ts";
import type { RuleSettings } from "./settings.ts";
import { settle } from "./settle.ts";
import { ROUND_SECONDS } from "./turns.ts";

/** AGE, as both hosts play it. */
export const AGE: Game<AgeCharacter, RuleSettings> = {
  id: "age",
  turnSeconds: () => ROUND_SECONDS,
  prepare,
  prepares: [
    "attributes",
    "size",
    "extra",
    "health.override",
    "mana.override",
    "defense",
    "speed",
    "spellpower",
    "reduction",
  ].map((path) => `system.${path}`),
  canAct: (character) =>
    poolOf(character, "health").value > 0 &&
    !["dead", "unconscious", "defeated"].some((id) => hasStatus(character, id)),
  settle,
};
