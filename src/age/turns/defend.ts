import { untilNextTurn } from "../../core/conditions.ts";
import { adding } from "../../core/foundry/effects.ts";
import type { Data } from "../../core/system.ts";
import { DEFEND_BONUS } from "../rules/attack.ts";

export const DEFENDING = "defending";

/** K6: what the status carries. */
export const defendingData = (actor: Actor): Data => ({
  ...adding({ "system.defense.value": DEFEND_BONUS }),
  ...untilNextTurn(actor),
});
